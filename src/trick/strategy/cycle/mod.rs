//! The cycle strategy cuts the long cycles, and then follows the arrows.

mod budget;
mod chance;
mod commentary;
mod counter;
mod cuts;
mod walk;

pub use chance::{Chance, need_distribution};
pub use commentary::pseudocode;
pub use counter::TargetCounter;
pub use cuts::cut_long_cycles;
pub use walk::next_on_cycle;

use crate::trick::{
    Card, Commentary, Deck, Explanation, FirstPlayer, Flip, Frame, Position, Pseudocode, Reason,
    Rules, SecondPlayer, Solver, Strategy, Swap, reason,
};
use std::rc::Rc;

pub const STRATEGY: Strategy = Strategy {
    name: "cycle",
    title: || reason!("solver-cycle"),
    solver: |rules, _key| Rc::new(CycleSolver { rules }),
};

#[derive(Debug)]
struct CycleSolver {
    rules: Rules,
}

impl Solver for CycleSolver {
    fn plan(&self, deck: &Deck, swaps_left: usize) -> Vec<(Swap, Reason)> {
        cut_long_cycles(self.explain(deck).cycles(), swaps_left)
    }

    fn next_flip(&self, target: Card, seen: &[(Position, Card)]) -> Option<Position> {
        next_on_cycle(self.rules, target, seen, |card| Some(card.home()))
    }

    fn explain(&self, deck: &Deck) -> Explanation {
        Explanation::plain(deck, self.rules.flips())
    }

    fn comment(&self, frame: &Frame) -> Commentary {
        commentary::comment(frame)
    }

    fn pseudocode(&self, frame: &Frame) -> Pseudocode {
        commentary::pseudocode(frame)
    }

    fn improvement(&self) -> Option<Reason> {
        None
    }
}

/// The cycle strategy plays both roles. Its moves are the same on every platform and in every
/// release.
///
/// The first player cuts each cycle longer than T into even pieces, with the fewest swaps.
/// With too few swaps for that, it brings as many targets within reach as any swaps could.
/// The second player starts at the position with the target's number, and goes wherever
/// each card points.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct CycleStrategy;

impl CycleStrategy {
    /// The strategy holds no state, so one value can take both seats.
    pub fn new() -> Self {
        Self
    }
}

impl FirstPlayer for CycleStrategy {
    fn plan(&self, deck: &Deck, rules: Rules, swaps_left: usize) -> Vec<Swap> {
        let plan = CycleSolver { rules }.plan(deck, swaps_left);
        plan.into_iter().map(|(swap, _)| swap).collect()
    }
}

impl SecondPlayer for CycleStrategy {
    fn next_flip(&self, rules: Rules, target: Card, seen: &[(Position, Card)]) -> Option<Flip> {
        CycleSolver { rules }.next_flip(target, seen).map(Flip::new)
    }
}
