//! A person writes the two players, steps through a run on one deck, and has the players judged.
//!
//! Nothing here runs a program. The module hands out a [`SandboxTask`], and takes what came of it.

mod assignment;
mod findings;
mod judging;
mod programs;
mod stepper;
mod test_deck;
mod test_run;
#[cfg(test)]
mod tests;
mod workbench;

pub use assignment::{Assignment, Flaw, FlawKind, TracedMove, TracedRun};
pub use findings::Findings;
pub use judging::Judging;
pub use programs::{CodeLanguage, Example, Programs};
pub use stepper::Stepper;
pub use test_deck::TestDeck;
pub use workbench::{Workbench, WorkbenchAction};
