//! The three numbers that define a game.

use std::ops::RangeInclusive;

/// The deck sizes that the library takes.
pub const DECK_SIZES: RangeInclusive<usize> = 2..=1000;

/// The deck sizes that the row, and so a link, can show.
pub const ROW_SIZES: RangeInclusive<usize> = 2..=100;

/// How many cards there are (n), and the most swaps (S) and flips (T) allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    cards: usize,
    swaps: usize,
    flips: usize,
}

/// A number that [`Rules::new`] refused.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RulesError {
    /// The cards are not from 2 to 1,000.
    Cards(usize),
    /// There are more swaps than cards.
    Swaps(usize),
    /// There are no flips, or more flips than cards.
    Flips(usize),
}

impl Rules {
    /// Checks that 2 ≤ `cards` ≤ 1,000, `swaps` ≤ `cards` and 1 ≤ `flips` ≤ `cards`.
    pub fn new(cards: usize, swaps: usize, flips: usize) -> Result<Self, RulesError> {
        if !DECK_SIZES.contains(&cards) {
            Err(RulesError::Cards(cards))
        } else if swaps > cards {
            Err(RulesError::Swaps(swaps))
        } else if !(1..=cards).contains(&flips) {
            Err(RulesError::Flips(flips))
        } else {
            Ok(Self { cards, swaps, flips })
        }
    }

    /// The valid rules nearest to these numbers.
    pub(crate) fn nearest(cards: usize, swaps: usize, flips: usize) -> Self {
        let cards = cards.clamp(*DECK_SIZES.start(), *DECK_SIZES.end());
        Self { cards, swaps: swaps.min(cards), flips: flips.clamp(1, cards) }
    }

    /// Three swaps and 13 flips, lowered for a deck too small for them.
    pub(crate) fn usual(cards: usize) -> Self {
        Self::nearest(cards, 3, 13)
    }

    /// The number of cards, n.
    pub fn cards(self) -> usize {
        self.cards
    }

    /// The most swaps allowed, S.
    pub fn swaps(self) -> usize {
        self.swaps
    }

    /// The most flips allowed, T.
    pub fn flips(self) -> usize {
        self.flips
    }

    /// Whether the cycle strategy finds every target in every deck: (S + 1) · T ≥ n.
    pub fn guaranteed(self) -> bool {
        (self.swaps + 1) * self.flips >= self.cards
    }
}
