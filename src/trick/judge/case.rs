//! A case is one deck of the suite, with the targets that are hunted in it.

use super::{PlayerRun, SuiteGroup};
use crate::trick::{Card, Setup};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    pub group: SuiteGroup,
    pub setup: Setup,
    pub targets: Targets,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Targets {
    All,
    /// These two are hunted, and so is a card of the longest cycle that the swaps leave. A hunt
    /// that follows the arrows misses that card if it misses any.
    Few([Card; 2]),
}

impl Case {
    /// The targets are in rising order. The swaps must have been accepted.
    pub fn targets_after(&self, swaps: &PlayerRun) -> Vec<Card> {
        let rules = self.setup.rules();
        match self.targets {
            Targets::All => Card::all(rules.cards()).collect(),
            Targets::Few([one, other]) => {
                let referee = swaps.handed_over(&self.setup);
                let cycles = referee.deck().cycles_within(rules.flips());
                let mut targets = vec![one, other, cycles.hardest_target()];
                targets.sort();
                targets.dedup();
                targets
            }
        }
    }
}
