//! An experiment compares methods of playing. Some of their chances are known exactly.

use crate::trick::{Chance, Rules, Strategy};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    Solver(Strategy),
    /// The hunter follows the cycles as they were dealt.
    NoSwaps,
    /// Each hunt flips T cards in a row from a random place. In a shuffle, any T would do as well.
    Random,
    /// The swaps sort the cards below S, and the hunter looks for any other from position S on.
    Sort,
}

impl Method {
    const BASELINES: [Self; 3] = [Self::NoSwaps, Self::Random, Self::Sort];

    pub fn all() -> Vec<Self> {
        let mut methods = Self::compared(true);
        methods.extend(Strategy::ALL[1..].iter().copied().map(Self::Solver));
        methods
    }

    /// The cycle strategy comes first, before any baselines.
    pub fn compared(with_baselines: bool) -> Vec<Self> {
        let mut methods = vec![Self::Solver(Strategy::default())];
        if with_baselines {
            methods.extend(Self::BASELINES);
        }
        methods
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Solver(strategy) => strategy.name,
            Self::NoSwaps => "no-swaps",
            Self::Random => "random",
            Self::Sort => "sort",
        }
    }

    /// The chance of finding one target is known exactly only where counting cards gives it.
    pub fn one_target(self, rules: Rules) -> Option<Chance> {
        let found = match self {
            Self::Solver(_) if rules.guaranteed() => rules.cards(),
            Self::Solver(_) if rules.swaps() > 0 => return None,
            Self::Sort => found_by_sorting(rules),
            _ => rules.flips(),
        };
        if found == rules.cards() {
            Some(Chance::Always)
        } else {
            Some(Chance::Share(found as f64 / rules.cards() as f64))
        }
    }

    /// A method that never finds every target has `None`. Every solver gets the cycle strategy's
    /// exact chance, since a better one is only ever measured.
    pub fn all_targets(self, rules: Rules) -> Option<Chance> {
        let cards = rules.cards();
        let flips = rules.flips();
        match self {
            Self::Solver(_) => Some(Chance::of(rules)),
            Self::NoSwaps => Some(Chance::of(Rules::nearest(cards, 0, flips))),
            Self::Random if flips == cards => Some(Chance::Always),
            Self::Random => {
                let one_target = flips as f64 / cards as f64;
                Some(Chance::from_share(one_target.powi(cards as i32)))
            }
            // Unless sorting finds every target, it misses one in every deck.
            Self::Sort => (found_by_sorting(rules) == cards).then_some(Chance::Always),
        }
    }
}

/// A target is found within `flips` places of its start, going rightwards and round the end.
pub fn found_at_random(row: &[u16], starts: &[u16], flips: usize) -> usize {
    let mut found = 0;
    for (position, &target) in row.iter().enumerate() {
        let start = usize::from(starts[usize::from(target)]);
        let distance = if start <= position {
            position - start
        } else {
            position + row.len() - start
        };
        found += usize::from(distance < flips);
    }
    found
}

/// In every deck, sorting finds the sorted cards and those in the next T places.
pub fn found_by_sorting(rules: Rules) -> usize {
    (rules.swaps() + rules.flips()).min(rules.cards())
}
