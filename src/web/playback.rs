//! Where in a game we are, and whether it is running. Every screen embeds one.

use crate::trick::formats::link::Moment;
use crate::trick::{Frame, Game, Move, Position, Viewer};
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Playback {
    moment: Moment,
    playing: bool,
}

/// What the transport, the keys and the clock can ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Toggle,
    Forward,
    Back,
    /// A step past the last one means the last one.
    Seek(usize),
    /// The step on show has had its time.
    Tick,
}

impl Control {
    pub const END: Self = Self::Seek(usize::MAX);
}

impl Playback {
    pub fn paused(game: Game, step: usize) -> Self {
        Moment { step: step.min(game.last_step()), game: Rc::new(game) }.into()
    }

    pub fn playing(game: Game, step: usize) -> Self {
        let mut playback = Self::paused(game, step);
        playback.playing = !playback.is_at_end();
        playback
    }

    pub fn apply(&mut self, control: Control) {
        let (step, last) = (self.step(), self.game().last_step());
        let (step, playing) = match control {
            Control::Toggle if self.playing => (step, false),
            Control::Toggle if step == last && self.game().outcome().is_some() => (0, true),
            Control::Toggle => (step + 1, true),
            Control::Tick if self.playing => (step + 1, true),
            Control::Tick => (step, false),
            Control::Forward => (step + 1, false),
            Control::Back => (step.saturating_sub(1), false),
            Control::Seek(step) => (step, false),
        };
        self.moment.step = step.min(last);
        self.playing = playing && step < last;
    }

    /// Makes a person's move after `step`, shows it, and plays on through whatever follows from it.
    pub fn make_move(&mut self, step: usize, next: Move) {
        let mut moves = self.game().moves_through(step);
        moves.push(next);
        *self = Self::playing(Game::new(self.game().setup().clone(), &moves), step + 1);
    }

    /// Turns up a card after all the flips so far, whichever step is on show, so that none is refunded.
    pub fn flip(&mut self, position: Position) {
        if self.game().was_flipped(position) {
            self.apply(Control::END);
        } else {
            self.make_move(self.game().last_step(), Move::Flip(position.into()));
        }
    }

    /// Takes back the last swap of a person who is still swapping.
    pub fn undo_swap(&mut self) {
        if let (Some(before), None) = (self.game().last_step().checked_sub(1), self.game().turn_over_step()) {
            *self = Self::paused(Game::new(self.game().setup().clone(), &self.game().moves_through(before)), before);
        }
    }

    pub fn pause(&mut self) {
        self.playing = false;
    }

    pub fn frame(&self, viewer: Viewer) -> Frame {
        Frame::new(self.game(), self.step(), viewer)
    }

    pub fn moment(&self) -> &Moment {
        &self.moment
    }

    pub fn game(&self) -> &Game {
        &self.moment.game
    }

    pub fn step(&self) -> usize {
        self.moment.step
    }

    pub fn is_playing(&self) -> bool {
        self.playing
    }

    pub fn is_at_end(&self) -> bool {
        self.step() == self.game().last_step()
    }
}

impl From<Moment> for Playback {
    fn from(moment: Moment) -> Self {
        Self { moment, playing: false }
    }
}

/// How fast steps and their motion go by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Speed(usize);

impl Speed {
    const FACTORS: [(&str, f64); 4] = [("0.5", 0.5), ("1", 1.0), ("2", 2.0), ("4", 4.0)];

    pub fn named(name: &str) -> Option<Self> {
        Self::FACTORS.iter().position(|&(known, _)| known == name).map(Self)
    }

    pub fn name(self) -> &'static str {
        Self::FACTORS[self.0].0
    }

    pub fn next(self) -> Self {
        Self((self.0 + 1) % Self::FACTORS.len())
    }

    /// How long something lasts that takes `milliseconds` at the usual speed.
    pub fn stretch(self, milliseconds: u32) -> u32 {
        (f64::from(milliseconds) / Self::FACTORS[self.0].1) as u32
    }
}

impl Default for Speed {
    fn default() -> Self {
        Self(1)
    }
}

#[cfg(test)]
mod tests {
    use super::Control::*;
    use super::*;

    /// The step and whether it is playing, in a game whose last step is 4.
    fn after(controls: &[Control]) -> (usize, bool) {
        let mut playback = Playback::from(Moment::linked("deck=0,1&target=1"));
        controls.iter().for_each(|&control| playback.apply(control));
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
        let mut playback = Playback::from(Moment::linked("cards=8&first=you&moves=s0-1,s2-3"));
        playback.make_move(1, Move::Swap(4, 5));
        assert_eq!(playback.game().recorded_moves(), [Move::Swap(0, 1), Move::Swap(4, 5)]);
        playback.undo_swap();
        assert_eq!((playback.game().recorded_moves(), playback.step()), (vec![Move::Swap(0, 1)], 1));
    }
}
