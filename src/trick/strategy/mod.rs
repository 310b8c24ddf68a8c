//! The solvers, and the one list of them.

mod budget;
mod cycle;
mod signal;

pub use cycle::CycleStrategy;
pub use signal::{Search, SignalStrategy, header_size};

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
    Signal,
}

impl Strategy {
    pub const NAMES: &[(&str, Self)] = &[("cycle", Self::Cycle), ("signal", Self::Signal)];

    pub fn solver(self, rules: Rules, key: i64) -> Box<dyn Solver> {
        match self {
            Self::Cycle => Box::new(CycleStrategy::new()),
            Self::Signal => Box::new(SignalStrategy::new(rules, key)),
        }
    }

    /// Whether it wins more decks than the cycle strategy. Otherwise it makes the same moves.
    pub fn beats_cycles(self, rules: Rules) -> bool {
        self == Self::Signal && header_size(rules) > 0
    }

    /// The one that wins most decks.
    pub fn best(rules: Rules) -> Self {
        Self::NAMES
            .iter()
            .map(|&(_, strategy)| strategy)
            .find(|strategy| strategy.beats_cycles(rules))
            .unwrap_or_default()
    }
}
