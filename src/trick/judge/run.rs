//! All that a runner reports of one call of a player.

use crate::trick::{Move, Outcome, Referee, Role, Setup};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayerRun {
    pub moves: Vec<Move>,
    pub ending: Ending,
    /// What it printed, if the runner kept that.
    pub output: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    /// It returned, or was stopped at the move that ended the game.
    Finished,
    /// In the runner's own words, and with the line of the source if it knows one.
    Crashed {
        detail: String,
        line: Option<usize>,
    },
    OutOfTime,
    OutOfMemory,
}

impl PlayerRun {
    /// A run that printed nothing.
    pub fn new(moves: Vec<Move>, ending: Ending) -> Self {
        Self {
            moves,
            ending,
            output: String::new(),
        }
    }

    /// The referee after these swaps, which have been accepted, with the cards turned over.
    pub fn handed_over(&self, setup: &Setup) -> Referee {
        let mut referee = setup.referee();
        for &played in self.moves.iter().chain(&[Move::Done]) {
            referee.apply(played).expect("these swaps were accepted");
        }
        referee
    }

    /// Replays the moves. The first that wins or fouls decides, whatever the program did
    /// afterwards.
    pub fn is_accepted_by(&self, mut referee: Referee) -> bool {
        for &played in &self.moves {
            // A foul shows in the outcome.
            let _ = referee.apply(played);
        }
        match referee.outcome() {
            None => referee.turn() == Some(Role::First) && self.ending == Ending::Finished,
            // Memory is only added up at the end, but was spent before the win.
            Some(outcome) => outcome == Outcome::Won && self.ending != Ending::OutOfMemory,
        }
    }
}
