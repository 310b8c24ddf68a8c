//! A run is all that a runner reports about one call of a player.

use crate::trick::{Move, Outcome, Referee, Role, Setup};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayerRun {
    pub moves: Vec<Move>,
    pub ending: Ending,
    /// The output is empty unless the runner keeps what the player prints.
    pub output: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The player returned, or was stopped at the move that ended the game.
    Finished,
    /// The detail is in the runner's own words, and the line is the solution's.
    Crashed {
        detail: String,
        line: Option<usize>,
    },
    OutOfTime,
    OutOfMemory,
}

impl PlayerRun {
    pub fn new(moves: Vec<Move>, ending: Ending) -> Self {
        Self {
            moves,
            ending,
            output: String::new(),
        }
    }

    /// The referee has had these swaps and the turn-over. The swaps must have been accepted.
    pub fn handed_over(&self, setup: &Setup) -> Referee {
        let mut referee = setup.referee();
        for &played in self.moves.iter().chain(&[Move::Done]) {
            referee.apply(played).expect("these swaps were accepted");
        }
        referee
    }

    /// The first move that wins or fouls decides, whatever the program did afterwards.
    pub fn is_accepted_by(&self, mut referee: Referee) -> bool {
        for &played in &self.moves {
            // A foul shows in the outcome.
            let _ = referee.apply(played);
        }
        match referee.outcome() {
            None => referee.turn() == Some(Role::First) && self.ending == Ending::Finished,
            // Memory is only measured at the end, but the player used it before the win.
            Some(outcome) => outcome == Outcome::Won && self.ending != Ending::OutOfMemory,
        }
    }
}
