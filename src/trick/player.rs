//! The two players. Their signatures keep the secret: one never gets the target, the other never the deck.

use super::{Card, Deck, Move, Position, Rules};

/// The player who sees the cards and swaps them.
pub trait FirstPlayer {
    /// The swaps to make on `deck`, in order.
    ///
    /// `swaps_left` is less than the rules allow when someone else has already used some.
    fn plan(&self, deck: &Deck, rules: Rules, swaps_left: usize) -> Vec<Swap>;
}

/// The player who hunts the target among face-down cards.
pub trait SecondPlayer {
    /// The next flip after those in `seen`, or `None` to stop.
    fn next_flip(&self, rules: Rules, target: Card, seen: &[(Position, Card)]) -> Option<Flip>;
}

/// A swap that a first player has chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Swap {
    positions: (Position, Position),
    reason: Option<SwapReason>,
}

/// A flip that a second player has chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Flip {
    position: Position,
    reason: Option<FlipReason>,
}

/// Why a strategy swaps, as data for the narration.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SwapReason {
    /// A cycle of `length` is being cut into even `pieces` that all fit; this swap cuts off `piece`.
    EvenCut { length: usize, piece: usize, pieces: usize },
    /// There are too few swaps for all of a cycle of `length`, so this one saves the largest `piece` that fits.
    Rescue { length: usize, piece: usize },
    /// With `to_come` more, this makes the best of the headers `tried`. Its rings `need` some of the `spare` swaps.
    Header { tried: usize, need: usize, spare: usize, to_come: usize },
}

/// Why a strategy flips, as data for the narration.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FlipReason {
    /// The header has to be read first.
    Header,
    /// The target points here.
    TargetsHome,
    /// The card at this earlier position pointed here.
    PointedAtBy(Position),
}

impl Swap {
    /// A swap of the cards at `a` and `b`.
    pub fn new(a: Position, b: Position) -> Self {
        Self { positions: (a, b), reason: None }
    }

    /// The two positions.
    pub fn positions(self) -> (Position, Position) {
        self.positions
    }

    pub(crate) fn because(self, reason: SwapReason) -> Self {
        Self { reason: Some(reason), ..self }
    }

    pub(crate) fn reason(self) -> Option<SwapReason> {
        self.reason
    }
}

impl Flip {
    /// A flip of the card at `position`.
    pub fn new(position: Position) -> Self {
        Self { position, reason: None }
    }

    /// The position.
    pub fn position(self) -> Position {
        self.position
    }

    pub(crate) fn because(self, reason: FlipReason) -> Self {
        Self { reason: Some(reason), ..self }
    }

    pub(crate) fn reason(self) -> Option<FlipReason> {
        self.reason
    }
}

impl From<Swap> for Move {
    fn from(Swap { positions: (a, b), .. }: Swap) -> Self {
        Self::Swap(a.into(), b.into())
    }
}

impl From<Flip> for Move {
    fn from(flip: Flip) -> Self {
        Self::Flip(flip.position.into())
    }
}
