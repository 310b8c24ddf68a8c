//! A person writes the two players, steps through a run on one deck, and has the players judged.
//!
//! Nothing here runs a program. The module hands out a [`SandboxTask`], and takes what came of it.

mod bundles;
mod judging;
mod programs;
mod run_results;
mod sandbox_task;
mod stepper;
mod test_deck;
mod test_run;
#[cfg(test)]
mod tests;
mod workbench;

pub use bundles::{Bundle, BundleState, Bundles};
pub use judging::Judging;
pub use programs::{CodeLanguage, Example, Programs};
pub use run_results::RunResults;
pub use sandbox_task::{Flaw, FlawKind, SandboxTask, StartedTask, TracedMove, TracedRun};
pub use stepper::Stepper;
pub use test_deck::TestDeck;
pub use workbench::{Workbench, WorkbenchAction};
