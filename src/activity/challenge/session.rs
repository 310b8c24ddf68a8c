//! Each act of an attempt is shown, and then whatever the solver does about it.

use super::{Act, Attempt, Expected, RoundState};
use crate::activity::{Control, Playback};
use crate::trick::{Frame, Viewer};
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AttemptSession {
    attempt: Rc<Attempt>,
    playback: Playback,
    expected: Option<Expected>,
    viewer: Viewer,
}

impl AttemptSession {
    /// Playback starts at the attempt's latest step.
    pub fn new(attempt: Rc<Attempt>) -> Self {
        Self::playing_from(attempt, usize::MAX)
    }

    fn playing_from(attempt: Rc<Attempt>, step: usize) -> Self {
        let RoundState {
            game,
            viewer,
            expected,
        } = attempt.state();
        Self {
            attempt,
            playback: Playback::playing(game, step),
            expected,
            viewer,
        }
    }

    pub fn attempt(&self) -> &Rc<Attempt> {
        &self.attempt
    }

    pub fn playback(&self) -> &Playback {
        &self.playback
    }

    pub fn frame(&self) -> Frame {
        self.playback.frame(self.viewer)
    }

    pub fn is_round_decided(&self) -> bool {
        self.expected.is_none()
    }

    /// Until playback has caught up the person only watches, though a hunter may flip at any step.
    pub fn expected(&self) -> Option<Expected> {
        self.expected
            .filter(|&expected| self.playback.is_at_end() || expected == Expected::Flip)
    }

    pub fn control(&mut self, control: Control) {
        self.playback.apply(control);
    }

    /// A person may give up the remaining hunts of an attempt that can't be won, to
    /// get to its results.
    pub fn concede(&mut self) {
        if self.attempt.dead_end().is_some() {
            let attempt = Rc::make_mut(&mut self.attempt);
            while attempt.apply(Act::GiveUp) || attempt.apply(Act::Next) {}
            *self = Self::new(self.attempt.clone());
        }
    }

    /// An act that isn't allowed only catches playback up.
    pub fn act(&mut self, act: Act) {
        let game = self.playback.game();
        let is_repeat = matches!(act, Act::Flip(position) if game.was_flipped(position));
        if is_repeat || !Rc::make_mut(&mut self.attempt).apply(act) {
            return self.control(Control::END);
        }
        let step = if act == Act::Next {
            usize::MAX
        } else if self.attempt.level().rules().starts_new_game(act) {
            0
        } else {
            game.last_step() + 1
        };
        *self = Self::playing_from(self.attempt.clone(), step);
    }
}
