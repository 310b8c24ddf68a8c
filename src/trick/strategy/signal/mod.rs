//! The signal strategy: spend swaps on choosing the cycles, before cutting them. `docs/signal.md` explains it.

mod header;
mod search;
#[cfg(test)]
mod tests;

pub use header::header_size;
pub use search::Search;

use super::cycle::{cut_long_cycles, follow};
use super::{CycleStrategy, Solver};
use crate::trick::{
    Card, Codebook, Cycle, Deck, FirstPlayer, Flip, FlipReason, Position, Rings, Rules, SecondPlayer, Swap, SwapReason,
};

/// Both players of the signal strategy. Its moves are the same on every platform and in every release.
///
/// The second player first flips a few cards at the left of the row, the header. Those and the key pick a
/// codebook, which says where each other card points. So each header gives other cycles, and the first player
/// looks for one that leaves them short. Where that doesn't pay, this plays as [`CycleStrategy`] does.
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
    /// The header's size takes some working out, and is wanted at every flip.
    prepared: (Rules, usize),
}

impl SignalStrategy {
    /// The strategy for players who have agreed on `key`. It plays other rules too, only more slowly.
    pub fn new(rules: Rules, key: i64) -> Self {
        Self { key, prepared: (rules, header_size(rules)) }
    }

    fn header_size(&self, rules: Rules) -> usize {
        if rules == self.prepared.0 { self.prepared.1 } else { header_size(rules) }
    }
}

impl Solver for SignalStrategy {
    fn rings(&self, deck: &Deck, rules: Rules) -> Rings {
        let header = self.header_size(rules);
        if header == 0 {
            return CycleStrategy.rings(deck, rules);
        }
        let codebook = Codebook::new(deck.size(), &deck.cards()[..header], self.key);
        let mut cycles = Cycle::all(deck.size(), |position| codebook.place(deck[position]).unwrap_or(position));
        cycles.drain(..header);
        Rings { cycles, limit: rules.flips() - header, codebook: Some(codebook) }
    }
}

impl FirstPlayer for SignalStrategy {
    fn plan(&self, deck: &Deck, rules: Rules, swaps_left: usize) -> Vec<Swap> {
        let header = self.header_size(rules);
        if header == 0 {
            return CycleStrategy.plan(deck, rules, swaps_left);
        }
        let search = Search::run(deck.cards().to_vec(), header, rules.flips(), swaps_left, self.key);
        let mut deck = deck.clone();
        search.swaps.iter().for_each(|&(a, b)| deck.swap(a, b));
        let (rings, spare) = (self.rings(&deck, rules), swaps_left - search.swaps.len());
        let (tried, need) = (search.tried, rings.swaps_needed());
        let header_swap = |(index, &(a, b)): (usize, &(Position, Position))| {
            Swap::new(a, b).because(SwapReason::Header { tried, need, spare, to_come: search.swaps.len() - index - 1 })
        };
        search.swaps.iter().enumerate().map(header_swap).chain(cut_long_cycles(&rings, spare)).collect()
    }
}

impl SecondPlayer for SignalStrategy {
    fn next_flip(&self, rules: Rules, target: Card, seen: &[(Position, Card)]) -> Option<Flip> {
        let size = self.header_size(rules);
        if size == 0 {
            return CycleStrategy.next_flip(rules, target, seen);
        }
        if seen.len() >= rules.flips() || seen.iter().any(|&(_, card)| card == target) {
            return None;
        }
        let mut header = Vec::new();
        for position in Position::all(size) {
            match seen.iter().find(|&&(flipped, _)| flipped == position) {
                Some(&(_, card)) => header.push(card),
                None => return Some(Flip::new(position).because(FlipReason::Header)),
            }
        }
        let codebook = Codebook::new(rules.cards(), &header, self.key);
        follow(rules, target, seen, &|card| codebook.place(card))
    }
}
