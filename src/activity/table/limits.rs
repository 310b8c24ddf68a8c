//! A small deck lowers the swaps and flips, and a larger one gets them back.

use crate::trick::{FULL_PACK, Rules};

/// The person last asked for these swaps and flips.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    pub swaps: usize,
    pub flips: usize,
}

impl Limits {
    pub fn usual() -> Self {
        let rules = Rules::usual(FULL_PACK);
        Self {
            swaps: rules.swaps(),
            flips: rules.flips(),
        }
    }

    pub fn rules_for(self, cards: usize) -> Rules {
        Rules::nearest(cards, self.swaps, self.flips)
    }

    /// A limit that only the deck's size has lowered stays as it is.
    pub fn changed_to_give(mut self, rules: Rules) -> Self {
        let given = self.rules_for(rules.cards());
        if given.swaps() != rules.swaps() {
            self.swaps = rules.swaps();
        }
        if given.flips() != rules.flips() {
            self.flips = rules.flips();
        }
        self
    }
}
