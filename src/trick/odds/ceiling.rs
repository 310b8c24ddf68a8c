//! The ceiling limits the share of decks that any strategy could win. `docs/mathematics.md` has the
//! argument.
//!
//! With no swaps, no way of flipping wins more decks than following the cycles does. Swaps only
//! help by turning a deck into one of those, and few decks are within S swaps of any one.

use super::wide_float::WideFloat;
use crate::trick::{Chance, Rules};

/// A region says whether every deck can be won with some S and T.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Region {
    /// The cycle strategy wins every deck.
    Guaranteed,
    /// The cycle strategy loses some decks, but the ceiling leaves room for a strategy that loses
    /// none.
    Open,
    /// No strategy wins a larger share of the decks than this.
    Impossible { ceiling: Chance },
}

impl Region {
    pub fn of(rules: Rules) -> Self {
        let cards = rules.cards();
        let flips = rules.flips();
        let unswapped = Chance::of(Rules::nearest(cards, 0, flips));
        Self::new(
            Chance::of(rules),
            decks_within_swaps(cards)[rules.swaps()],
            share_won_unswapped(cards, flips, unswapped),
        )
    }

    pub(super) fn new(
        by_cycles: Chance,
        decks_within_swaps: WideFloat,
        won_unswapped: WideFloat,
    ) -> Self {
        if by_cycles == Chance::Always {
            return Self::Guaranteed;
        }
        let ceiling = (decks_within_swaps * won_unswapped).to_f64();
        if ceiling >= 1.0 {
            return Self::Open;
        }
        // With one flip the ceiling equals the chance, and rounding could put it below.
        Self::Impossible {
            ceiling: Chance::from_share(ceiling.max(by_cycles.share())),
        }
    }

    /// No strategy wins a larger share of the decks. The ceiling is 1 wherever it rules nothing
    /// out.
    pub fn ceiling(self) -> f64 {
        match self {
            Self::Guaranteed | Self::Open => 1.0,
            Self::Impossible { ceiling } => ceiling.share(),
        }
    }
}

/// Entry S, from 0 to `cards`, counts the decks that are at most S swaps from a given deck.
pub(super) fn decks_within_swaps(cards: usize) -> Vec<WideFloat> {
    let mut counts = vec![WideFloat::new(1.0); cards + 1];
    for earlier_cards in 1..cards {
        // One more card stays where it is, or takes a swap to go to any of the earlier places.
        let places = WideFloat::new(earlier_cards as f64);
        for swaps in (1..=cards).rev() {
            counts[swaps] = counts[swaps] + places * counts[swaps - 1];
        }
    }
    counts
}

/// The share of decks with no cycle longer than `flips` is `known`, unless that has underflowed.
pub(super) fn share_won_unswapped(cards: usize, flips: usize, known: Chance) -> WideFloat {
    if known != Chance::Vanishing {
        return WideFloat::new(known.share());
    }
    // The first card's cycle has each length equally often, and leaves a smaller shuffled deck.
    let mut shares = vec![WideFloat::new(1.0)];
    for size in 1..=cards {
        let smaller_decks = shares[size.saturating_sub(flips)..].iter().copied();
        let total = smaller_decks.reduce(|sum, share| sum + share);
        shares.push(total.expect("a cycle may have one card") * WideFloat::new(1.0 / size as f64));
    }
    shares[cards]
}
