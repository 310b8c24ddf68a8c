use super::Programs;
use crate::trick::judge::PlayerRun;
use crate::trick::{Referee, Role};
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StartedTask {
    /// Each start gets a new sandbox, so that an old one's answer can't be taken for it.
    pub start: u32,
    pub task: Rc<SandboxTask>,
}

/// A sandbox is asked to call one player once for each referee.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SandboxTask {
    pub programs: Programs,
    pub role: Role,
    /// Each referee is ready for that player's first move.
    pub referees: Vec<Referee>,
    pub is_traced: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TracedRun {
    pub run: PlayerRun,
    /// The trace has an entry for each move, or is empty if the run wasn't traced.
    pub trace: Vec<TracedMove>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TracedMove {
    /// Lines are counted from 1.
    pub line: Option<usize>,
    /// This is all that the player had printed before the move.
    pub output: String,
}

impl From<PlayerRun> for TracedRun {
    fn from(run: PlayerRun) -> Self {
        let trace = Vec::new();
        Self { run, trace }
    }
}

/// A flaw keeps a program from running on any deck, so the program gets no verdicts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flaw {
    pub role: Role,
    pub kind: FlawKind,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FlawKind {
    /// The language reported this error before the player was called.
    Error {
        detail: String,
        line: Option<usize>,
    },
    NoPlayer,
    /// Calling the player runs none of its code.
    Generator,
    /// The browser ended the sandbox.
    SandboxLost,
}
