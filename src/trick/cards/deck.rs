use super::{Card, Cycle, Cycles, FULL_PACK, Position, Random, Stream};
use std::ops::{Index, RangeInclusive};
use thiserror::Error;

/// The library accepts decks of these sizes.
pub const DECK_SIZES: RangeInclusive<usize> = 2..=1000;

/// A deck holds the cards 0 to n − 1 in some order. Index it by [`Position`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Deck(Vec<Card>);

/// This error says why some values are not a deck.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum DeckError {
    /// There are this many values, and not 2 to 1,000.
    #[error("it takes {} cards, not {}", size_limit_broken_by(*.0), .0)]
    Size(usize),
    /// A value is negative, or too large for a deck of this size.
    #[non_exhaustive]
    #[error(
        "{value} at position {position} is out of range, \
         as {cards} cards run from 0 to {}; {missing} is missing",
        .cards - 1
    )]
    OutOfRange {
        /// This value was given.
        value: i64,
        /// The value stands at this position.
        position: Position,
        /// The deck has this many cards.
        cards: usize,
        /// This is the lowest card that the deck lacks.
        missing: Card,
    },
    /// A card appears twice.
    #[non_exhaustive]
    #[error(
        "card {card} appears at positions {} and {}; {missing} is missing",
        .positions[0], .positions[1]
    )]
    Repeated {
        /// This card is repeated.
        card: Card,
        /// The card first appears at these two positions.
        positions: [Position; 2],
        /// This is the lowest card that the deck lacks.
        missing: Card,
    },
}

fn size_limit_broken_by(cards: usize) -> String {
    if cards < *DECK_SIZES.start() {
        format!("at least {}", DECK_SIZES.start())
    } else {
        format!("up to {}", DECK_SIZES.end())
    }
}

#[derive(Clone, Copy)]
pub enum DeckOrder {
    Sorted,
    Reversed,
    OneCycle,
}

impl Deck {
    /// `values` runs from left to right, and must hold each of 0 to n − 1 once.
    pub fn new(values: impl IntoIterator<Item = i64>) -> Result<Self, DeckError> {
        let values: Vec<i64> = values.into_iter().collect();
        let cards = checked_size(values.len())?;
        let missing = || {
            Card::all(cards)
                .find(|card| !values.contains(&card.home().into()))
                .expect("a wrong value takes the place of a right one")
        };
        let mut found_at = vec![None; cards];
        let mut row = Vec::with_capacity(cards);
        for (position, &value) in Position::all(cards).zip(&values) {
            let Some(card) = Card::checked(value, cards) else {
                return Err(DeckError::OutOfRange {
                    value,
                    position,
                    cards,
                    missing: missing(),
                });
            };
            if let Some(earlier) = found_at[card.value()].replace(position) {
                return Err(DeckError::Repeated {
                    card,
                    positions: [earlier, position],
                    missing: missing(),
                });
            }
            row.push(card);
        }
        Ok(Self(row))
    }

    /// The shuffle has no bias. A seed gives the same deck on every platform and in every release.
    pub fn shuffled(cards: usize, seed: u64) -> Result<Self, DeckError> {
        let mut row: Vec<Card> = Card::all(checked_size(cards)?).collect();
        Random::new(seed, Stream::Deck).shuffle(&mut row);
        Ok(Self(row))
    }

    pub(crate) fn stacked(order: DeckOrder) -> Self {
        let mut row: Vec<Card> = Card::all(FULL_PACK).collect();
        match order {
            DeckOrder::Sorted => {}
            DeckOrder::Reversed => row.reverse(),
            DeckOrder::OneCycle => row.rotate_left(1),
        }
        Self(row)
    }

    /// Every deck whose cycles have these lengths is equally likely.
    pub(crate) fn with_cycles(lengths: &[usize], random: &mut Random) -> Self {
        let mut order: Vec<Position> = Position::all(lengths.iter().sum()).collect();
        random.shuffle(&mut order);
        let mut values = vec![0; order.len()];
        let mut rest = order.as_slice();
        for &length in lengths {
            let (cycle, others) = rest.split_at(length);
            for (index, position) in cycle.iter().enumerate() {
                values[position.index()] = cycle[(index + 1) % length].into();
            }
            rest = others;
        }
        Self::new(values).expect("cycles that share no position make a deck")
    }

    /// The cards are in order from left to right.
    pub fn cards(&self) -> &[Card] {
        &self.0
    }

    /// The cards at the two positions change places.
    ///
    /// # Panics
    /// If a position is outside the row.
    pub fn swap(&mut self, a: Position, b: Position) {
        self.0.swap(a.index(), b.index());
    }

    /// The cycles follow the arrows position → value, and are ordered by their lowest positions.
    pub fn cycles(&self) -> Vec<Cycle> {
        Cycle::all(self.size(), |position| Some(self[position].home()))
    }

    pub(crate) fn cycles_within(&self, reach: usize) -> Cycles {
        Cycles::new(self.cycles(), reach)
    }

    pub(crate) fn size(&self) -> usize {
        self.0.len()
    }

    pub(crate) fn position_of(&self, card: Card) -> Option<Position> {
        Position::all(self.size()).find(|&position| self[position] == card)
    }
}

fn checked_size(cards: usize) -> Result<usize, DeckError> {
    if DECK_SIZES.contains(&cards) {
        Ok(cards)
    } else {
        Err(DeckError::Size(cards))
    }
}

impl Index<Position> for Deck {
    type Output = Card;

    fn index(&self, position: Position) -> &Card {
        &self.0[position.index()]
    }
}
