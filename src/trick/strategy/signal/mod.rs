//! The signal strategy spends swaps on choosing the cycles before it cuts them.
//!
//! `docs/mathematics.md` explains it.

mod commentary;
mod generator;
mod header;
mod search;
mod solver;
#[cfg(test)]
mod tests;

use super::cycle;
use crate::trick::{
    Card, Deck, FirstPlayer, Flip, Position, Rules, SecondPlayer, Solver, Strategy, Swap, reason,
};
use header::header_size;
use solver::SignalSolver;
use std::rc::Rc;

pub const STRATEGY: Strategy = Strategy {
    name: "signal",
    title: || reason!("solver-signal"),
    solver: |rules, key| SignalStrategy::new(rules, key).solver(rules),
};

/// The signal strategy plays both roles. Its moves are the same on every platform and in every
/// release.
///
/// The second player first flips a few cards at the left of the row, the header. Those and the key
/// pick a codebook, which says where each other card points. So each header gives other cycles,
/// and the first player looks for one that leaves them short. Where that doesn't pay, this plays
/// as [`CycleStrategy`](crate::CycleStrategy) does.
///
/// ```
/// use card_trick::{Deck, FirstPlayer, Rules, SignalStrategy};
///
/// let rules = Rules::new(52, 1, 20)?;
/// let swaps = SignalStrategy::new(rules, 0).plan(&Deck::shuffled(52, 7)?, rules, 1);
/// assert!(swaps.len() <= 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct SignalStrategy {
    key: i64,
    /// The header's size is slow to work out, so it is kept for the expected rules.
    expected_rules: Rules,
    header_size: usize,
}

impl SignalStrategy {
    /// Both players must have agreed on `key`. The strategy plays other rules too,
    /// only more slowly.
    pub fn new(rules: Rules, key: i64) -> Self {
        Self {
            key,
            expected_rules: rules,
            header_size: header_size(rules),
        }
    }

    fn solver(self, rules: Rules) -> Rc<dyn Solver> {
        let Self {
            key,
            expected_rules,
            header_size,
        } = self;
        if rules != expected_rules {
            Self::new(rules, key).solver(rules)
        } else if header_size == 0 {
            (cycle::STRATEGY.solver)(rules, key)
        } else {
            Rc::new(SignalSolver {
                rules,
                header_size,
                key,
            })
        }
    }
}

impl FirstPlayer for SignalStrategy {
    fn plan(&self, deck: &Deck, rules: Rules, swaps_left: usize) -> Vec<Swap> {
        let plan = self.solver(rules).plan(deck, swaps_left);
        plan.into_iter().map(|(swap, _)| swap).collect()
    }
}

impl SecondPlayer for SignalStrategy {
    fn next_flip(&self, rules: Rules, target: Card, seen: &[(Position, Card)]) -> Option<Flip> {
        self.solver(rules).next_flip(target, seen).map(Flip::new)
    }
}
