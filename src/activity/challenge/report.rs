use crate::activity::Playback;
use crate::trick::{Position, Reason, reason};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoundReport {
    pub won: bool,
    /// The cost is the person's flips or swaps, par is the solver's, and `perfect` is the least.
    pub cost: usize,
    pub par: usize,
    pub perfect: usize,
    /// The results compare the person's play with the rival's.
    pub yours: PlayedSide,
    pub rivals: PlayedSide,
    pub difference: Reason,
    /// A clue is told in place of a difference that would spoil the next round, until the results.
    pub clue: Option<Reason>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayedSide {
    /// These swaps spoilt the deck before the solver got it. The solver's game starts after them.
    pub sabotage: Vec<(Position, Position)>,
    /// The game is at its most telling step.
    pub playback: Playback,
}

impl From<Playback> for PlayedSide {
    fn from(playback: Playback) -> Self {
        Self {
            sabotage: Vec::new(),
            playback,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    /// No star means a loss. A hint leaves two at most, and being shown a move leaves one.
    pub stars: usize,
    pub rounds: usize,
    pub rounds_won: usize,
    pub cost: usize,
    pub par: usize,
    pub perfect: usize,
    pub hints: usize,
}

impl Score {
    pub(super) fn broken_streak(self) -> Option<Reason> {
        let rounds = self.rounds;
        let lost = self.rounds_won + 1;
        (lost <= rounds).then(|| reason!("summary-streak", rounds, lost))
    }
}
