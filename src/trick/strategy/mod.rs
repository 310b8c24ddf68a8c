//! Each strategy implements [`Solver`](super::Solver) in its own folder, and is listed here.

mod cycle;
mod signal;

pub use cycle::{Chance, CycleStrategy, TargetCounter, need_distribution};
pub use signal::SignalStrategy;

use super::{Rules, Strategy};

impl Strategy {
    /// The first strategy is the default.
    pub const ALL: &[Self] = &[cycle::STRATEGY, signal::STRATEGY];

    /// The Odds tab draws this strategy's measured share beside the exact chance.
    pub const MEASURED: Self = signal::STRATEGY;

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL
            .iter()
            .copied()
            .find(|strategy| strategy.name == name)
    }

    /// The best strategy is the first that improves on the default with these rules,
    /// or else the default.
    pub fn best(rules: Rules) -> Self {
        let improves = |strategy: &Self| (strategy.solver)(rules, 0).improvement().is_some();
        Self::ALL.iter().copied().find(improves).unwrap_or_default()
    }
}

impl Default for Strategy {
    fn default() -> Self {
        Self::ALL[0]
    }
}
