//! What a strategy supplies. Nothing outside its own folder knows any more about it than this.

use super::{Commentary, Explanation, Frame, Pseudocode, Rules, Swap};
use crate::trick::{Card, Deck, Position, Reason};
use std::fmt::Debug;
use std::rc::Rc;

/// A way of playing both roles. `strategy/mod.rs` lists them, and says which is the default.
#[derive(Clone, Copy, Debug)]
pub struct Strategy {
    /// For links and the command line. A name means the same moves for ever.
    pub name: &'static str,
    pub title: fn() -> Reason,
    /// Prepares to play by some rules, with a key that the players have agreed.
    pub solver: fn(Rules, i64) -> Rc<dyn Solver>,
}

impl PartialEq for Strategy {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Strategy {}

/// A strategy that is ready for one set of rules.
///
/// The signatures keep the secret: the first player never gets the target, nor the second the deck.
pub trait Solver: Debug {
    /// The first player's swaps, in order, each with its reason.
    fn plan(&self, deck: &Deck, swaps_left: usize) -> Vec<(Swap, Reason)>;

    /// The second player's next flip after those `seen`, which may have been someone else's.
    fn next_flip(&self, target: Card, seen: &[(Position, Card)]) -> Option<Position>;

    fn explain(&self, deck: &Deck) -> Explanation;

    /// Made from a frame, so that it can't tell more than the viewer may know.
    fn comment(&self, frame: &Frame) -> Commentary;

    fn pseudocode(&self, frame: &Frame) -> Pseudocode;

    /// How it improves on the cycle strategy. `None` promises just that strategy's moves.
    fn improvement(&self) -> Option<Reason>;

    /// With an `improvement`, the estimated share of decks in which it misses some target.
    fn estimated_loss(&self) -> Option<f64> {
        None
    }

    /// What its swaps would achieve. A strategy may know a quicker way than making them.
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
    /// How many orders of the cards it looked at, as a measure of its work.
    pub orders_tried: usize,
}
