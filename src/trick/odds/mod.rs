//! This module gives the odds for any S and T, exactly and by experiment.

mod ceiling;
#[cfg(test)]
mod ceiling_tests;
mod dealer;
mod dice;
mod estimate;
mod examples;
mod experiment;
mod map;
mod measured_curve;
mod method;
mod prisoners;
#[cfg(test)]
mod tests;
mod wide_float;

pub use ceiling::Region;
pub use estimate::{Estimate, Tally};
pub use examples::{defeating_game, typical_game, winning_game};
pub use experiment::{Experiment, Plan};
pub use map::OddsMap;
pub use measured_curve::MeasuredCurve;
pub use method::Method;
pub use prisoners::{Histogram, OPENINGS, PRISONERS, Prison, PrisonerGroup, PrisonerHunt};
