//! The solvers, and the one list of them.

mod budget;
mod cycle;

pub use cycle::CycleStrategy;

use super::{Deck, FirstPlayer, Rings, Rules, SecondPlayer};

/// A pair of players that agreed on a method, and the rings that explain it.
pub trait Solver: FirstPlayer + SecondPlayer {
    fn rings(&self, deck: &Deck, rules: Rules) -> Rings;
}

/// A solver, as a link names it. A name means the same moves for ever.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Strategy {
    #[default]
    Cycle,
}

impl Strategy {
    pub const NAMES: &[(&str, Self)] = &[("cycle", Self::Cycle)];

    pub fn solver(self) -> Box<dyn Solver> {
        match self {
            Self::Cycle => Box::new(CycleStrategy::new()),
        }
    }
}
