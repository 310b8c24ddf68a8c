//! The suite is the list of decks that a solution is tried on.

use super::{Case, SuiteGroup, Targets};
use crate::trick::{Card, Deck, DeckOrder, FULL_PACK, Random, Rules, Setup, Stream};

/// Within each group the plainest decks come first, so that a first failure is easy to study.
pub fn suite() -> Vec<Case> {
    let mut cases = Vec::new();
    for group in SuiteGroup::ALL {
        let mut random = Random::new(group as u64, Stream::Suite);
        for setup in main_setups(group, &mut random) {
            cases.push(Case {
                group,
                setup,
                targets: Targets::All,
            });
        }
        for setup in further_setups(group, &mut random) {
            let drawn = [(); 2].map(|()| Card::new(random.below(FULL_PACK) as u16));
            cases.push(Case {
                group,
                setup,
                targets: Targets::Few(drawn),
            });
        }
    }
    cases
}

/// A group's main rules are tried on many kinds of deck.
fn main_setups(group: SuiteGroup, random: &mut Random) -> Vec<Setup> {
    let (pairs, shuffles) = group.main_pairs();
    let mut setups = Vec::new();
    for &(swaps, flips) in pairs {
        let rules = Rules::nearest(FULL_PACK, swaps, flips);
        let stacked =
            [DeckOrder::Sorted, DeckOrder::Reversed, DeckOrder::OneCycle].map(Deck::stacked);
        let decks = stacked.into_iter().chain(boundary_decks(flips, random));
        setups.extend(decks.map(|deck| Setup::fitted(deck, swaps, flips)));
        setups.extend((0..shuffles).map(|_| Setup::seeded(rules, random.below(1_000_000) as u64)));
    }
    setups
}

/// The other rules get the boundary decks if no swap is to spare, and otherwise one cycle of all
/// the cards.
fn further_setups(group: SuiteGroup, random: &mut Random) -> Vec<Setup> {
    let (main_pairs, _) = group.main_pairs();
    let mut setups = Vec::new();
    for rules in group.rules() {
        let swaps = rules.swaps();
        let flips = rules.flips();
        if main_pairs.contains(&(swaps, flips)) {
            continue;
        }
        let has_swap_to_spare = swaps * flips >= FULL_PACK;
        let decks = if has_swap_to_spare {
            vec![Deck::with_cycles(&[FULL_PACK], random)]
        } else {
            boundary_decks(flips, random)
        };
        setups.extend(
            decks
                .into_iter()
                .map(|deck| Setup::fitted(deck, swaps, flips)),
        );
    }
    setups
}

/// These decks expose a count that is off by one.
fn boundary_decks(flips: usize, random: &mut Random) -> Vec<Deck> {
    let too_long = flips + 1;
    let mut decks = vec![
        sorted_but_for_a_cycle(0, too_long),
        sorted_but_for_a_cycle(FULL_PACK - too_long, too_long),
    ];
    let boundary_lengths = [
        FULL_PACK,
        flips - 1,
        flips,
        too_long,
        2 * flips,
        2 * flips + 1,
        26,
    ];
    let mut shapes = Vec::new();
    for lengths in boundary_lengths.map(filled_with) {
        if !shapes.contains(&lengths) {
            decks.push(Deck::with_cycles(&lengths, random));
            shapes.push(lengths);
        }
    }
    decks
}

fn sorted_but_for_a_cycle(start: usize, length: usize) -> Deck {
    let mut values: Vec<i64> = (0..FULL_PACK as i64).collect();
    values[start..start + length].rotate_left(1);
    Deck::new(values).expect("the same cards in another order make a deck")
}

/// As many cycles as possible have this length, and one more has the rest. An
/// unusable length gives a single cycle.
fn filled_with(length: usize) -> Vec<usize> {
    let length = if (2..FULL_PACK).contains(&length) {
        length
    } else {
        FULL_PACK
    };
    (0..FULL_PACK)
        .step_by(length)
        .map(|start| length.min(FULL_PACK - start))
        .collect()
}
