//! Short contests against the solver. Each is one file that implements [`Challenge`].
//!
//! Links name a challenge, a level and a seed, so those must deal the same rounds for ever.

mod attempt;
mod find;
mod round;
mod stump;
mod swaps;
#[cfg(test)]
mod tests;

pub use attempt::{Attempt, Hint, Score};
pub use round::{Act, Ask, Difference, Report, Round, Showing, Stage};

use super::Setup;
use super::random::Random;

/// Every challenge has this many levels, counted from 0 in the code and from 1 for people.
pub const LEVELS: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Find,
    Swaps,
    Stump,
}

impl Kind {
    pub const NAMES: &[(&str, Self)] = &[("find", Self::Find), ("swaps", Self::Swaps), ("stump", Self::Stump)];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level {
    pub kind: Kind,
    pub index: usize,
}

/// What a level is like, for a menu and for its goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outline {
    pub cards: usize,
    pub flips: usize,
    pub twist: Option<Twist>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Twist {
    /// Every round hunts in the same deck, so remembering pays.
    OneDeck,
    /// There are no rings, only a pen that traces one cycle.
    Pen,
    /// The person gets `yours` swaps to spoil the deck, and the solver `solvers` to mend it.
    Sabotage { yours: usize, solvers: usize },
}

impl Level {
    pub fn all(kind: Kind) -> impl Iterator<Item = Self> {
        (0..LEVELS).map(move |index| Self { kind, index })
    }

    pub fn next(self) -> Option<Self> {
        Self::all(self.kind).nth(self.index + 1)
    }

    pub fn outline(self) -> Outline {
        self.challenge().outline()
    }

    fn challenge(self) -> &'static dyn Challenge {
        match self.kind {
            Kind::Find => &find::LEVELS[self.index],
            Kind::Swaps => &swaps::LEVELS[self.index],
            Kind::Stump => &stump::LEVELS[self.index],
        }
    }
}

/// The rules of one level of one challenge.
trait Challenge {
    fn outline(&self) -> Outline;

    /// A setup for each round.
    fn deal(&self, random: &mut Random) -> Vec<Setup>;

    /// What is on the table in `round`, and what the person is asked for.
    fn stage(&self, round: &Round) -> Stage;

    /// How `round` went. It is only asked once the stage asks for nothing.
    fn report(&self, round: &Round, earlier: &[Round]) -> Report;

    /// What a perfect player would do now, if anything can still help.
    fn best_act(&self, round: &Round, earlier: &[Round]) -> Option<Act>;

    /// Whether play goes on after a lost round.
    fn plays_every_round(&self) -> bool {
        false
    }

    /// 0 to 3, for an attempt that won every round at this `cost`.
    fn stars(&self, cost: usize, par: usize, _perfect: usize) -> usize {
        1 + usize::from(cost <= par + 3) + usize::from(cost <= par)
    }
}
