//! One deal of a challenge: what the person did with it, and how that went.

use crate::trick::{Card, Game, Move, Position, Setup, Viewer};

/// Something that the person does in a challenge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    Swap(Position, Position),
    Undo,
    Done,
    Flip(Position),
    GiveUp,
    /// Names the target for the solver to hunt.
    Name(Card),
    /// Claims that this deal can't be won.
    Call,
    Hint,
    /// Leaves a finished round, for the next one or for the results.
    Next,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ask {
    Flip,
    Swap,
    SwapOrCall,
    Name,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    pub deal: Setup,
    pub moves: Vec<Move>,
    /// The [`Act::Name`] or [`Act::Call`] that ended the round.
    pub claim: Option<Act>,
    /// Undone swaps count too, so thinking beats trying.
    pub swaps_tried: usize,
    pub hints: usize,
}

impl Round {
    pub(super) fn new(deal: Setup) -> Self {
        Self { deal, moves: Vec::new(), claim: None, swaps_tried: 0, hints: 0 }
    }

    pub(super) fn game(&self) -> Game {
        Game::new(self.deal.clone(), &self.moves)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stage {
    pub game: Game,
    pub viewer: Viewer,
    /// `None` once the round is decided.
    pub ask: Option<Ask>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    pub won: bool,
    /// The person's flips or swaps, the solver's, and a perfect player's.
    pub cost: usize,
    pub par: usize,
    pub perfect: usize,
    pub yours: Showing,
    pub solvers: Showing,
    pub difference: Difference,
}

/// A game, and its most telling step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Showing {
    pub game: Game,
    pub step: usize,
}

impl Showing {
    pub(super) fn at_end(game: Game) -> Self {
        Self { step: game.last_step(), game }
    }

    pub(super) fn after_swaps(game: Game) -> Self {
        Self { step: game.swaps_through(game.last_step()).count(), game }
    }
}

/// What decided a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difference {
    FollowedArrows,
    StoppedEarly {
        short_by: usize,
    },
    WrongStart {
        yours: Position,
        solvers: Position,
    },
    Strayed {
        flip: usize,
        yours: Position,
        solvers: Position,
    },
    Remembered {
        saved: usize,
    },
    Forgot {
        position: Position,
        round: usize,
    },
    CleanCuts,
    SwapsUnused {
        longest: usize,
    },
    /// The first swap, counted from 1, that brought the deck no nearer.
    UnevenCut {
        swap: usize,
        pieces: (usize, usize),
    },
    NeedlessCut {
        swap: usize,
        length: usize,
    },
    Joined {
        swap: usize,
    },
    /// `need` is the swaps that the solver needs after the sabotage; `best`, after the best sabotage.
    Stumped {
        need: usize,
    },
    WrongTarget {
        length: usize,
        longest: usize,
    },
    /// `join` is the lengths of two cycles that the best sabotage joins.
    TooMild {
        need: usize,
        best: usize,
        join: (usize, usize),
    },
    WrongCall {
        best: usize,
        join: (usize, usize),
    },
    RightCall {
        best: usize,
    },
    MissedCall {
        best: usize,
    },
}
