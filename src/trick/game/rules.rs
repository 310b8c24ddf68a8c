use crate::trick::{DECK_SIZES, DeckError};
use thiserror::Error;

/// The rules set the number of cards (n), and the most swaps (S) and flips (T) allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    cards: usize,
    swaps: usize,
    flips: usize,
}

/// This error holds the number that [`Rules::new`] refused.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum RulesError {
    /// The cards are not from 2 to 1,000.
    #[error("{}", DeckError::Size(*.0))]
    Cards(usize),
    /// There are more swaps than cards.
    #[error("the swaps must be from 0 to the number of cards, not {0}")]
    Swaps(usize),
    /// There are no flips, or more flips than cards.
    #[error("the flips must be from 1 to the number of cards, not {0}")]
    Flips(usize),
}

impl Rules {
    /// Valid rules have 2 ≤ `cards` ≤ 1,000, `swaps` ≤ `cards` and 1 ≤ `flips` ≤ `cards`.
    pub fn new(cards: usize, swaps: usize, flips: usize) -> Result<Self, RulesError> {
        if !DECK_SIZES.contains(&cards) {
            Err(RulesError::Cards(cards))
        } else if swaps > cards {
            Err(RulesError::Swaps(swaps))
        } else if !(1..=cards).contains(&flips) {
            Err(RulesError::Flips(flips))
        } else {
            Ok(Self {
                cards,
                swaps,
                flips,
            })
        }
    }

    pub(crate) fn nearest(cards: usize, swaps: usize, flips: usize) -> Self {
        let cards = cards.clamp(*DECK_SIZES.start(), *DECK_SIZES.end());
        Self {
            cards,
            swaps: swaps.min(cards),
            flips: flips.clamp(1, cards),
        }
    }

    /// The usual rules allow 3 swaps and 13 flips, or fewer in a deck too small for them.
    pub(crate) fn usual(cards: usize) -> Self {
        Self::nearest(cards, 3, 13)
    }

    /// The number of cards is called n.
    pub fn cards(self) -> usize {
        self.cards
    }

    /// The first player may make at most this many swaps, S.
    pub fn swaps(self) -> usize {
        self.swaps
    }

    /// The second player may make at most this many flips, T.
    pub fn flips(self) -> usize {
        self.flips
    }

    /// The cycle strategy finds every target in every deck exactly if (S + 1) · T ≥ n.
    pub fn guaranteed(self) -> bool {
        (self.swaps + 1) * self.flips >= self.cards
    }
}
