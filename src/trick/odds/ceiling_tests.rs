use super::{OddsMap, Region};
use crate::trick::{Chance, Rules};
use std::collections::BTreeSet;

fn region(cards: usize, swaps: usize, flips: usize) -> Region {
    Region::of(Rules::new(cards, swaps, flips).unwrap())
}

/// The values were worked out in Python, as fractions of whole numbers.
#[test]
fn ceilings_match_exact_arithmetic_even_where_a_factor_is_beyond_f64() {
    for (cards, swaps, flips, expected) in [
        (52, 1, 10, 0.465_786_938_533_874_6),
        (52, 2, 7, 0.719_903_921_637_591_9),
        (100, 1, 20, 1.0),
        (200, 100, 1, 2.556_760_404_340_29e-121),
        (1000, 1, 100, 1.629_810_147_402_751e-5),
        (1000, 50, 5, 4.500_305_097_993_818_4e-259),
        (1000, 119, 5, 0.117_990_963_175_721_98),
        (1000, 369, 2, 0.003_342_283_343_493_295),
        (1000, 998, 1, 0.999),
    ] {
        let ceiling = region(cards, swaps, flips).ceiling();
        assert!(
            (ceiling / expected - 1.0).abs() < 1e-12,
            "{cards} {swaps} {flips}: {ceiling}"
        );
    }
    let ceiling = Chance::Vanishing;
    assert_eq!(region(1000, 200, 2), Region::Impossible { ceiling });
}

#[test]
fn the_full_pack_has_the_regions_in_the_manual() {
    let map = OddsMap::new(52);
    let first_flips = |swaps_at: fn(&OddsMap, usize) -> usize| {
        [1, 2, 3, 4, 5, 6, 7, 8]
            .map(|swaps| (1..).find(|&flips| swaps_at(&map, flips) <= swaps).unwrap())
    };
    assert_eq!(
        first_flips(OddsMap::swaps_to_be_possible),
        [11, 8, 6, 5, 4, 4, 4, 3]
    );
    assert_eq!(
        first_flips(OddsMap::swaps_to_be_sure),
        [26, 18, 13, 11, 9, 8, 7, 6]
    );
}

#[test]
fn the_cycle_strategy_reaches_the_ceiling_with_no_swaps_or_one_flip() {
    for cards in [2, 3, 52, 200] {
        let map = OddsMap::new(cards);
        for (swaps, flips) in map
            .cells()
            .filter(|&(swaps, flips)| swaps == 0 || flips == 1)
        {
            let ratio = map.region(swaps, flips).ceiling() / map.chance(swaps, flips).share();
            assert!(
                (1.0..1.0 + 1e-12).contains(&ratio),
                "{cards} {swaps} {flips}"
            );
        }
    }
}

/// Each deck of a few cards has one bit.
type Decks = u128;

fn every_deck(cards: usize) -> Vec<Vec<usize>> {
    (0..cards).fold(vec![Vec::new()], |smaller, card| {
        let insert = |deck: &Vec<usize>, at| [&deck[..at], &[card], &deck[at..]].concat();
        smaller
            .iter()
            .flat_map(|deck| (0..=card).map(move |at| insert(deck, at)))
            .collect()
    })
}

/// Each way of continuing a hunt gives the decks in which it finds the target. The flips so far
/// leave the `possible` decks, and each new flip may depend on them all.
fn every_hunt(
    decks: &[Vec<usize>],
    possible: Decks,
    target: usize,
    flips: usize,
) -> BTreeSet<Decks> {
    if flips == 0 || possible == 0 {
        return BTreeSet::from([0]);
    }
    let cards = decks[0].len();
    let mut hunts = BTreeSet::new();
    for position in 0..cards {
        let showing = |card| {
            let indices = (0..decks.len()).filter(|&index| decks[index][position] == card);
            possible & indices.map(|index| 1 << index).sum::<Decks>()
        };
        let mut found = BTreeSet::from([showing(target)]);
        for other_card in (0..cards).filter(|&card| card != target) {
            let sequels = every_hunt(decks, showing(other_card), target, flips - 1);
            found = found
                .iter()
                .flat_map(|found| sequels.iter().map(move |sequel| found | sequel))
                .collect();
        }
        hunts.extend(found);
    }
    hunts
}

/// The result is the most of the `won` decks that one hunt for each target can all win, or `best`
/// if that is more.
fn most_won(hunts_by_target: &[BTreeSet<Decks>], won: Decks, best: u32) -> u32 {
    match hunts_by_target.split_first() {
        _ if won.count_ones() <= best => best,
        None => won.count_ones(),
        Some((hunts, later)) => hunts
            .iter()
            .fold(best, |best, found| most_won(later, won & found, best)),
    }
}

#[test]
fn with_no_swaps_the_best_of_all_ways_of_flipping_wins_exactly_the_ceiling() {
    for (cards, flips) in [(3, 1), (3, 2), (4, 1), (4, 2), (4, 3), (5, 2)] {
        let decks = every_deck(cards);
        let all = (1 << decks.len()) - 1;
        let hunts: Vec<_> = (0..cards)
            .map(|target| every_hunt(&decks, all, target, flips))
            .collect();
        let best = f64::from(most_won(&hunts, all, 0)) / decks.len() as f64;
        let ceiling = region(cards, 0, flips).ceiling();
        assert!((best - ceiling).abs() < 1e-12, "{cards} {flips}: {best}");
    }
}
