//! The two nouns that are easiest to confuse, kept apart by type.

use std::fmt;

/// A card, known by its value: 0 to n − 1 in a deck of n.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card(u16);

/// A place in the row, counted from 0 on the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position(u16);

impl Card {
    /// The card with this value.
    pub const fn new(value: u16) -> Self {
        Self(value)
    }

    /// The number written on the card.
    pub const fn value(self) -> usize {
        self.0 as usize
    }

    /// The position with the same number: where this card's arrow points.
    pub const fn home(self) -> Position {
        Position(self.0)
    }

    /// The first `count` cards, in order.
    pub(crate) fn all(count: usize) -> impl Iterator<Item = Self> {
        (0..=u16::MAX).take(count).map(Self)
    }

    /// The card with this value, if a deck of `cards` has one.
    pub(crate) fn checked(value: i64, cards: usize) -> Option<Self> {
        below(value, cards).map(Self)
    }
}

impl Position {
    /// The position with this number.
    pub const fn new(index: u16) -> Self {
        Self(index)
    }

    /// The number printed on the table.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The first `count` positions, left to right.
    pub(crate) fn all(count: usize) -> impl Iterator<Item = Self> {
        Card::all(count).map(Card::home)
    }

    /// The position with this number, if a row of `cards` has one.
    pub(crate) fn checked(index: i64, cards: usize) -> Option<Self> {
        below(index, cards).map(Self)
    }

    /// The card with the same number, whose name this position shares.
    pub(crate) const fn home_card(self) -> Card {
        Card(self.0)
    }
}

fn below(number: i64, limit: usize) -> Option<u16> {
    u16::try_from(number)
        .ok()
        .filter(|&number| usize::from(number) < limit)
}

impl From<Position> for i64 {
    fn from(position: Position) -> Self {
        position.0.into()
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
