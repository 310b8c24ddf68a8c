//! Judges a pair of programs. A runner only reports their moves and how each run ended; everything else is here.

mod suite;
#[cfg(test)]
mod tests;
mod trial;
mod verdict;

pub use suite::Group;
pub use trial::{Standing, Trial};
pub use verdict::{Cause, Ending, Failure, Run, Verdict, evident_fault};
