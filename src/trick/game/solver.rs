//! Code outside a strategy's folder knows the strategy only through these types.

use super::{Commentary, Explanation, Frame, Pseudocode, Rules, Swap};
use crate::trick::{Card, Deck, Position, Reason};
use std::fmt::Debug;
use std::rc::Rc;

/// A strategy plays both roles. `strategy/mod.rs` lists them all, and says which is the default.
#[derive(Clone, Copy, Debug)]
pub struct Strategy {
    /// Links and the command line use the name, so it must always mean the same moves.
    pub name: &'static str,
    pub title: fn() -> Reason,
    /// This function makes a solver from the rules and the players' key.
    pub solver: fn(Rules, i64) -> Rc<dyn Solver>,
}

impl PartialEq for Strategy {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Strategy {}

/// A solver is a strategy prepared for one set of rules.
///
/// The signatures keep the secret: the first player never gets the target, nor the second the deck.
pub trait Solver: Debug {
    /// The swaps are in the order of play.
    fn plan(&self, deck: &Deck, swaps_left: usize) -> Vec<(Swap, Reason)>;

    /// Someone else may have made the flips in `seen`.
    fn next_flip(&self, target: Card, seen: &[(Position, Card)]) -> Option<Position>;

    fn explain(&self, deck: &Deck) -> Explanation;

    /// A comment is made from a frame, so that it can't tell more than the viewer may know.
    fn comment(&self, frame: &Frame) -> Commentary;

    fn pseudocode(&self, frame: &Frame) -> Pseudocode;

    /// A solver with no improvement on the cycle strategy promises exactly that strategy's moves.
    fn improvement(&self) -> Option<Reason>;

    /// A solver with an `improvement` estimates the share of decks in which it misses some target.
    fn estimated_loss(&self) -> Option<f64> {
        None
    }

    /// A dry run counts the targets that the swaps would save. A strategy may know a quicker way.
    fn dry_run(&self, mut deck: Deck, swaps: usize) -> DryRun {
        for (swap, _) in self.plan(&deck, swaps) {
            let (a, b) = swap.positions();
            deck.swap(a, b);
        }
        let missed = self.explain(&deck).cycles().out_of_reach();
        DryRun {
            targets_found: deck.size() - missed,
            orders_tried: 1,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DryRun {
    pub targets_found: usize,
    /// The solver examined this many orders of the cards, which measures its work.
    pub orders_tried: usize,
}
