//! What S and T buy: exact chances, and experiments that check them.

mod dealer;
mod estimate;
mod exact;
mod examples;
mod experiment;
mod method;
mod signal_curve;
#[cfg(test)]
mod tests;

pub use estimate::{Estimate, Tally};
pub use exact::{Chance, OddsMap};
pub use examples::{defeating_game, typical_game, winning_game};
pub use experiment::{Experiment, Plan};
pub use method::Method;
pub(super) use method::found_by_cycles;
pub use signal_curve::SignalCurve;
