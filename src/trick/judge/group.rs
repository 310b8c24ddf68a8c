//! The suite has five groups. They are this project's own, and not the contest's tests.

use crate::trick::{FULL_PACK, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SuiteGroup {
    /// The rules are S = 52 and T = 1.
    Sort,
    /// The rules have S + T = 52.
    Sum,
    /// The rules are S = 13 and T = 27.
    Roomy,
    /// The rules are S = 1 and T = 26.
    OneSwap,
    /// The rules with no swap to spare come first, and then all others that have a guarantee.
    Tight,
}

impl SuiteGroup {
    /// The groups run from easiest to hardest.
    pub const ALL: [Self; 5] = [
        Self::Sort,
        Self::Sum,
        Self::Roomy,
        Self::OneSwap,
        Self::Tight,
    ];

    /// Groups are numbered from 1.
    pub fn number(self) -> usize {
        self as usize + 1
    }

    /// These pairs of S and T are played with every target, each on this number of shuffles.
    pub(super) fn main_pairs(self) -> (&'static [(usize, usize)], usize) {
        match self {
            Self::Sort => (&[(52, 1)], 6),
            // The first pair sorts 45 cards and searches 7, so its failure shows the group's idea.
            Self::Sum => (&[(45, 7), (26, 26), (13, 39), (1, 51)], 1),
            Self::Roomy => (&[(13, 27)], 10),
            Self::OneSwap => (&[(1, 26)], 16),
            Self::Tight => (
                &[
                    (2, 18),
                    (3, 13),
                    (4, 11),
                    (5, 9),
                    (8, 6),
                    (12, 4),
                    (17, 3),
                    (25, 2),
                    (51, 1),
                ],
                2,
            ),
        }
    }

    /// Each of the task's rules that has a guarantee belongs to exactly one group.
    pub(super) fn rules(self) -> impl Iterator<Item = Rules> {
        let with_swaps = |swaps| (1..FULL_PACK).map(move |flips| (swaps, flips));
        (1..=FULL_PACK)
            .flat_map(with_swaps)
            .map(|(swaps, flips)| Rules::nearest(FULL_PACK, swaps, flips))
            .filter(move |&rules| rules.guaranteed() && Self::of(rules) == self)
    }

    fn of(rules: Rules) -> Self {
        match (rules.swaps(), rules.flips()) {
            (52, 1) => Self::Sort,
            (swaps, flips) if swaps + flips == FULL_PACK => Self::Sum,
            (13, 27) => Self::Roomy,
            (1, 26) => Self::OneSwap,
            _ => Self::Tight,
        }
    }
}
