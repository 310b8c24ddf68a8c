//! The decks that a solution is tried on. The groups are ours, and not the contest's own tests.

use crate::trick::deck::Stacking;
use crate::trick::random::{Random, Stream};
use crate::trick::{Deck, FULL_PACK, Rules, Setup};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    /// S = 52, T = 1.
    Sort,
    /// S + T = 52.
    Sum,
    /// S = 13, T = 27.
    Roomy,
    /// S = 1, T = 26.
    OneSwap,
    /// One flip fewer would lose the guarantee.
    Tight,
}

impl Group {
    /// The easiest first.
    pub const ALL: [Self; 5] = [Self::Sort, Self::Sum, Self::Roomy, Self::OneSwap, Self::Tight];

    /// The swaps and flips, and the number of random decks for each such pair.
    fn outline(self) -> (&'static [(usize, usize)], usize) {
        match self {
            Self::Sort => (&[(52, 1)], 6),
            Self::Sum => (&[(1, 51), (13, 39), (26, 26), (45, 7)], 1),
            Self::Roomy => (&[(13, 27)], 10),
            Self::OneSwap => (&[(1, 26)], 16),
            Self::Tight => (&[(2, 18), (3, 13), (4, 11), (5, 9), (8, 6), (12, 4), (17, 3), (25, 2), (51, 1)], 2),
        }
    }

    /// For each pair, the plainest decks come first, so that the first failure is an easy one to study.
    pub fn decks(self) -> Vec<Setup> {
        let mut random = Random::new(self as u64, Stream::Suite);
        let (pairs, shuffles) = self.outline();
        let mut setups = Vec::new();
        for &(swaps, flips) in pairs {
            let mut decks = [Stacking::Sorted, Stacking::Reversed, Stacking::OneCycle].map(Deck::stacked).to_vec();
            let mut shapes = Vec::new();
            for lengths in [FULL_PACK, flips - 1, flips, flips + 1, 2 * flips, 2 * flips + 1, 26].map(filled_with) {
                if !shapes.contains(&lengths) {
                    decks.push(Deck::with_cycles(&lengths, &mut random));
                    shapes.push(lengths);
                }
            }
            let rules = Rules::nearest(FULL_PACK, swaps, flips);
            setups.extend(decks.into_iter().map(|deck| Setup::fitted(deck, swaps, flips)));
            setups.extend((0..shuffles).map(|_| Setup::seeded(rules, random.below(1_000_000) as u64)));
        }
        setups
    }
}

/// As many cycles of this length as fit, and one of what is left. Where there is no such length, one of all.
fn filled_with(length: usize) -> Vec<usize> {
    let length = if (2..FULL_PACK).contains(&length) { length } else { FULL_PACK };
    (0..FULL_PACK).step_by(length).map(|start| length.min(FULL_PACK - start)).collect()
}
