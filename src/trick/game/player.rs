//! The players' signatures keep the secret: the first never gets the target, nor the second the
//! deck.

use super::{Move, Rules};
use crate::trick::{Card, Deck, Position};

/// The first player sees the cards and swaps them.
pub trait FirstPlayer {
    /// The plan is the swaps to make on `deck`, in order.
    ///
    /// `swaps_left` is less than the rules allow when someone else has already used some.
    fn plan(&self, deck: &Deck, rules: Rules, swaps_left: usize) -> Vec<Swap>;
}

/// The second player hunts the target among face-down cards.
pub trait SecondPlayer {
    /// `seen` has the flips so far. A player stops by returning `None`.
    fn next_flip(&self, rules: Rules, target: Card, seen: &[(Position, Card)]) -> Option<Flip>;
}

/// A first player's plan is a list of swaps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Swap(Position, Position);

/// A second player chooses one flip at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Flip(Position);

impl Swap {
    /// The swap exchanges the cards at `a` and `b`.
    pub fn new(a: Position, b: Position) -> Self {
        Self(a, b)
    }

    /// The two positions are in the order given.
    pub fn positions(self) -> (Position, Position) {
        (self.0, self.1)
    }
}

impl Flip {
    /// The flip turns up the card at `position`.
    pub fn new(position: Position) -> Self {
        Self(position)
    }

    /// The card at this position is the one to turn up.
    pub fn position(self) -> Position {
        self.0
    }
}

impl From<Swap> for Move {
    fn from(Swap(a, b): Swap) -> Self {
        Self::swap(a, b)
    }
}

impl From<Flip> for Move {
    fn from(Flip(position): Flip) -> Self {
        Self::flip(position)
    }
}
