//! The judge checks a pair of programs. A runner only reports their moves and how each run ended.

mod blame;
mod case;
mod failure;
mod group;
mod replies;
mod run;
mod suite;
mod suite_run;
#[cfg(test)]
mod tests;

pub use blame::{Cause, evident_fault};
pub use case::{Case, Targets};
pub use failure::{Failure, JudgeVerdict, replay};
pub use group::SuiteGroup;
pub use replies::Replies;
pub use run::{Ending, PlayerRun};
pub use suite::suite;
pub use suite_run::{GroupResult, SuiteRun};
