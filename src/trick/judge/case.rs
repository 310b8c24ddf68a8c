//! One deck of the suite, and the targets that are hunted in it.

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
    /// These, and a card of the longest cycle that the swaps leave. A hunt that follows the arrows
    /// misses that one if it misses any.
    Few([Card; 2]),
}

impl Case {
    /// In rising order, once these swaps have been accepted.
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
