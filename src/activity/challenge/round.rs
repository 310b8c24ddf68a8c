//! A round is one deal of a challenge, and what the person has done with it.

use crate::trick::{Card, Game, Move, Position, Setup, Viewer};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    Swap(Position, Position),
    Undo,
    Done,
    Flip(Position),
    GiveUp,
    /// The person names the target for the solver to hunt.
    Name(Card),
    /// The person claims that this deal can't be won.
    Call,
    Hint,
    /// The person leaves a finished round, for the next one or for the results.
    Next,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Expected {
    Flip,
    Swap,
    /// The person swaps with no rings, but has a pen that traces one cycle at a time.
    SwapWithPen,
    SwapOrCall,
    Name,
}

impl Expected {
    pub fn is_for_swaps(self) -> bool {
        matches!(self, Self::Swap | Self::SwapWithPen | Self::SwapOrCall)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    pub deal: Setup,
    pub moves: Vec<Move>,
    /// This is the naming or the call that ended the round.
    pub claim: Option<Act>,
    /// Undone swaps count too, so thinking beats trying.
    pub swaps_tried: usize,
    pub hints: usize,
}

impl Round {
    pub(super) fn new(deal: Setup) -> Self {
        Self {
            deal,
            moves: Vec::new(),
            claim: None,
            swaps_tried: 0,
            hints: 0,
        }
    }

    pub(super) fn game(&self) -> Game {
        Game::new(self.deal.clone(), &self.moves)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoundState {
    pub game: Game,
    pub viewer: Viewer,
    /// Nothing is expected once the round is decided.
    pub expected: Option<Expected>,
}
