//! Cards and positions are easy to confuse, so each has its own type.

use std::fmt;

/// A card is known by its value, which is from 0 to n − 1 in a deck of n.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card(u16);

/// A position is a place in the row, counted from 0 on the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position(u16);

impl Card {
    /// Any value makes a card, although a deck of n cards holds only 0 to n − 1.
    pub const fn new(value: u16) -> Self {
        Self(value)
    }

    /// The value is the number written on the card.
    pub const fn value(self) -> usize {
        self.0 as usize
    }

    /// A card's home is the position with its number, which is where its arrow points.
    pub const fn home(self) -> Position {
        Position(self.0)
    }

    pub(crate) fn all(count: usize) -> impl Iterator<Item = Self> {
        (0..=u16::MAX).take(count).map(Self)
    }

    pub(crate) fn checked(value: i64, cards: usize) -> Option<Self> {
        below(value, cards).map(Self)
    }
}

impl Position {
    /// Positions count from 0, at the left of the row.
    pub const fn new(index: u16) -> Self {
        Self(index)
    }

    /// The index is the number printed on the table.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub(crate) fn all(count: usize) -> impl Iterator<Item = Self> {
        Card::all(count).map(Card::home)
    }

    pub(crate) fn checked(index: i64, cards: usize) -> Option<Self> {
        below(index, cards).map(Self)
    }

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
