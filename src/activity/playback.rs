//! A playback is a game, the step of it that is on show, and whether it runs by itself.

use crate::trick::{Frame, Game, Move, Position, Viewer};
use std::rc::Rc;

/// The transport, the keys and the clock all speak in these controls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Toggle,
    Forward,
    Back,
    /// A step past the last one means the last one.
    Seek(usize),
    /// The step on show has had its time.
    Tick,
    /// In a class, this control opens the teacher's other window.
    Notes,
}

impl Control {
    pub const END: Self = Self::Seek(usize::MAX);
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Playback {
    game: Rc<Game>,
    step: usize,
    is_playing: bool,
}

impl Playback {
    /// A `step` past the last one means the last one.
    pub fn paused(game: Game, step: usize) -> Self {
        Self {
            step: step.min(game.last_step()),
            game: Rc::new(game),
            is_playing: false,
        }
    }

    pub fn playing(game: Game, step: usize) -> Self {
        let mut playback = Self::paused(game, step);
        playback.play_from(step);
        playback
    }

    pub fn after_swaps(game: Game) -> Self {
        let step = game.swap_count();
        Self::paused(game, step)
    }

    pub fn at_end(game: Game) -> Self {
        Self::paused(game, usize::MAX)
    }

    pub fn apply(&mut self, control: Control) {
        let step = self.step;
        let is_over = self.is_at_end() && self.game.outcome().is_some();
        match control {
            Control::Toggle if self.is_playing => self.pause(),
            Control::Toggle if is_over => self.play_from(0),
            Control::Toggle => self.play_from(step + 1),
            Control::Tick if self.is_playing => self.play_from(step + 1),
            Control::Tick | Control::Notes => {}
            Control::Forward => self.pause_at(step + 1),
            Control::Back => self.pause_at(step.saturating_sub(1)),
            Control::Seek(step) => self.pause_at(step),
        }
    }

    fn play_from(&mut self, step: usize) {
        self.pause_at(step);
        self.is_playing = !self.is_at_end();
    }

    fn pause_at(&mut self, step: usize) {
        self.step = step.min(self.game.last_step());
        self.pause();
    }

    pub fn pause(&mut self) {
        self.is_playing = false;
    }

    /// The move replaces whatever came after `step`, and the game plays on from it.
    pub fn make_move(&mut self, step: usize, next: Move) {
        let mut moves = self.game.moves_through(step);
        moves.push(next);
        *self = Self::playing(Game::new(self.game.setup().clone(), &moves), step + 1);
    }

    /// The flip follows all the flips so far, whichever step is on show, so that none is refunded.
    pub fn flip(&mut self, position: Position) {
        if self.game.was_flipped(position) {
            self.apply(Control::END);
        } else {
            self.make_move(self.game.last_step(), Move::flip(position));
        }
    }

    /// A swap can be taken back only until the cards are turned over.
    pub fn undo_swap(&mut self) {
        let game = &self.game;
        if game.turn_over_step().is_none() && game.last_step() > 0 {
            let step = game.last_step() - 1;
            let earlier = Game::new(game.setup().clone(), &game.moves_through(step));
            *self = Self::paused(earlier, step);
        }
    }

    pub fn game(&self) -> &Rc<Game> {
        &self.game
    }

    pub fn step(&self) -> usize {
        self.step
    }

    pub fn frame(&self, viewer: Viewer) -> Frame {
        self.game.frame(self.step, viewer)
    }

    pub fn is_playing(&self) -> bool {
        self.is_playing
    }

    pub fn is_at_end(&self) -> bool {
        self.step == self.game.last_step()
    }
}

#[cfg(test)]
mod tests {
    use super::Control::*;
    use super::*;

    /// The result is the step and whether it is playing, in a game whose last step is 4.
    fn after(controls: &[Control]) -> (usize, bool) {
        let mut playback = Playback::linked("deck=0,1&target=1");
        for &control in controls {
            playback.apply(control);
        }
        (playback.step(), playback.is_playing())
    }

    #[test]
    fn play_moves_at_once_and_stops_at_the_end() {
        assert_eq!(after(&[Toggle]), (1, true));
        assert_eq!(after(&[Toggle, Tick, Tick, Tick, Tick]), (4, false));
        assert_eq!(after(&[Control::END, Toggle]), (0, true));
    }

    #[test]
    fn stepping_pauses_and_a_late_tick_is_ignored() {
        assert_eq!(after(&[Toggle, Forward, Tick]), (2, false));
        assert_eq!(after(&[Toggle, Toggle, Tick]), (1, false));
        assert_eq!(after(&[Back]), (0, false));
    }

    #[test]
    fn a_swap_made_at_an_earlier_step_replaces_the_later_ones() {
        let mut playback = Playback::linked("cards=8&first=you&moves=s0-1,s2-3");
        playback.make_move(1, Move::Swap(4, 5));
        assert_eq!(
            playback.game().given_moves(),
            [Move::Swap(0, 1), Move::Swap(4, 5)]
        );
        playback.undo_swap();
        assert_eq!(playback.game().given_moves(), [Move::Swap(0, 1)]);
        assert_eq!(playback.step(), 1);
    }
}
