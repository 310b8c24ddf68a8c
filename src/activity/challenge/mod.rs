//! A challenge is a short contest against the solver. Each implements [`LevelRules`].
//!
//! Links name a challenge, a level and a seed, so those must deal the same rounds for ever.

mod attempt;
mod attempts;
mod find;
mod level;
mod records;
mod report;
mod round;
mod session;
mod stump;
mod swaps;
#[cfg(test)]
mod tests;

pub use attempt::{Attempt, Hint, MOST_ACTS};
pub use attempts::{Attempts, Transcript};
pub use level::{Challenge, LEVELS, Level, LevelRules, Outline};
pub use records::{Record, Records};
pub use report::{Play, Report, Score};
pub use round::{Act, Ask, Round, Stage};
pub use session::Session;

/// The menu lists the challenges in this order.
pub const CHALLENGES: &[Challenge] = &[find::CHALLENGE, swaps::CHALLENGE, stump::CHALLENGE];
