//! The ways of playing that an experiment compares, and how many targets each finds in a deck.
//!
//! These count without playing. Tests check them deck by deck against real players and the referee.

use super::Chance;
use crate::trick::Rules;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    Cycle,
    /// Follows the cycles as they were dealt.
    NoSwaps,
    /// Each hunt flips T cards in a row from a random place. In a shuffled deck, any T would do as well.
    Random,
    /// Puts the cards below S in their own places, and looks for any other from position S on.
    Sort,
    Signal,
}

impl Method {
    pub const NAMES: &[(&str, Self)] = &[
        ("cycle", Self::Cycle),
        ("no-swaps", Self::NoSwaps),
        ("random", Self::Random),
        ("sort", Self::Sort),
        ("signal", Self::Signal),
    ];

    /// The cycle strategy, alone or followed by the baselines.
    pub fn compared(with_baselines: bool) -> Vec<Self> {
        Self::NAMES
            .iter()
            .map(|&(_, method)| method)
            .filter(|&method| method == Self::Cycle || with_baselines && method != Self::Signal)
            .collect()
    }

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize].0
    }

    /// The exact chance that one target is found, where that is as plain as counting cards.
    pub fn one_target(self, rules: Rules) -> Option<Chance> {
        let found = match self {
            Self::Cycle | Self::Signal if rules.guaranteed() => rules.cards(),
            Self::Cycle | Self::Signal if rules.swaps() > 0 => return None,
            Self::Sort => found_by_sorting(rules),
            _ => rules.flips(),
        };
        Some(if found == rules.cards() { Chance::Always } else { Chance::Share(found as f64 / rules.cards() as f64) })
    }

    /// The exact chance that every target is found, unless there is none. For the signal strategy, which is
    /// only ever measured, it is the cycle strategy's chance to compare with.
    pub fn all_targets(self, rules: Rules) -> Option<Chance> {
        let (cards, flips) = (rules.cards(), rules.flips());
        match self {
            Self::Cycle | Self::Signal => Some(Chance::of(rules)),
            Self::NoSwaps => Some(Chance::of(Rules::nearest(cards, 0, flips))),
            Self::Random if flips == cards => Some(Chance::Always),
            Self::Random => Some(Chance::from_share((flips as f64 / cards as f64).powi(cards as i32))),
            // Otherwise it misses some target in every deck.
            Self::Sort => (found_by_sorting(rules) == cards).then_some(Chance::Always),
        }
    }
}

/// `best` is room for the knapsack, with a place for each number of swaps from none to S.
pub fn found_by_cycles(lengths: &[u16], flips: usize, best: &mut [usize]) -> usize {
    let swaps = best.len() - 1;
    let (mut short, mut all, mut need) = (0, 0, 0);
    for &length in lengths {
        let length = usize::from(length);
        all += length;
        if length <= flips {
            short += length;
        } else {
            need += (length - 1) / flips;
        }
    }
    if need <= swaps {
        return all;
    }
    // Every swap saves T cards, and finishing a cycle also frees what is left of it.
    best.fill(0);
    for &length in lengths {
        let need = if usize::from(length) <= flips { 0 } else { usize::from(length - 1) / flips };
        let mut budget = swaps;
        while need > 0 && budget >= need {
            best[budget] = best[budget].max(best[budget - need] + usize::from(length) - need * flips);
            budget -= 1;
        }
    }
    short + swaps * flips + best[swaps]
}

pub fn found_at_random(row: &[u16], starts: &[u16], flips: usize) -> usize {
    let (cards, mut position, mut found) = (row.len(), 0, 0);
    while position < cards {
        let ahead = position + cards - usize::from(starts[usize::from(row[position])]);
        found += usize::from(if ahead < cards { ahead } else { ahead - cards } < flips);
        position += 1;
    }
    found
}

/// The same in every deck: the sorted cards, and whichever lie in the next T places.
pub fn found_by_sorting(rules: Rules) -> usize {
    (rules.swaps() + rules.flips()).min(rules.cards())
}
