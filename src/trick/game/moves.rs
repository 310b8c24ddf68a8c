use crate::trick::{Card, Position};
use std::fmt;
use thiserror::Error;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    First,
    Second,
}

/// A move is something that a player tries. Its positions are raw integers, for the referee to
/// judge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// The first player exchanges the cards at two positions.
    Swap(i64, i64),
    /// The first player has finished, and the cards are turned over.
    Done,
    /// The second player turns up the card at a position.
    Flip(i64),
    /// The second player gives up.
    Stop,
}

/// An event says what a legal move did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// Two cards changed places.
    Swapped(Position, Position),
    /// The cards were turned face down.
    TurnedOver,
    /// A card was turned up. If it is the target, the game is won.
    Flipped(Position, Card),
    /// The second player stopped without the target.
    Stopped,
}

/// A foul is an illegal move, named by the rule that it broke.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum Foul {
    /// The player swapped after using all S swaps.
    #[error("swapping positions {0} and {1} was one swap too many")]
    SwapLimit(Position, Position),
    /// The player flipped after using all T flips. This loses even if it would show the target.
    #[error("flipping position {0} was one flip too many")]
    FlipLimit(Position),
    /// The swap named a position outside the row.
    #[error("the swap of {0} and {1} reaches outside the row")]
    InvalidSwap(i64, i64),
    /// The flip named a position outside the row.
    #[error("there is no position {0} to flip")]
    InvalidFlip(i64),
    /// The move was made out of turn, or after the end.
    #[error("the move “{0}” was made out of turn")]
    OutOfTurn(Move),
}

/// An outcome says how a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// The target was turned up.
    Won,
    /// The second player stopped without the target.
    NotFound,
    /// A player broke a rule.
    Foul(Foul),
}

impl Move {
    pub(crate) fn swap(a: Position, b: Position) -> Self {
        Self::Swap(a.into(), b.into())
    }

    pub(crate) fn flip(position: Position) -> Self {
        Self::Flip(position.into())
    }
}

/// A move is written as `s3-17`, `done`, `f5` or `stop`.
impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Swap(a, b) => write!(f, "s{a}-{b}"),
            Self::Done => f.write_str("done"),
            Self::Flip(position) => write!(f, "f{position}"),
            Self::Stop => f.write_str("stop"),
        }
    }
}
