use super::*;
use crate::trick::{Deck, Position, Random, Stream};
use std::collections::{BTreeSet, HashMap};

fn deck(lengths: &[usize]) -> Deck {
    Deck::with_cycles(lengths, &mut Random::new(1, Stream::Deck))
}

fn position(lengths: &[usize], limit: usize) -> Lengths {
    Lengths::of(&deck(lengths).cycles_within(limit))
}

/// The lead of the player to move is found by trying every real swap, with none of
/// the solver's code.
fn brute_force(deck: &Deck, limit: usize, known: &mut HashMap<Deck, i32>) -> i32 {
    if let Some(&value) = known.get(deck) {
        return value;
    }
    let in_play = |deck: &Deck| deck.cycles_within(limit).out_of_reach() as i32;
    let mut best = None;
    for cycle in deck.cycles_within(limit).too_long() {
        let positions: &[Position] = cycle.positions();
        for (index, &a) in positions.iter().enumerate() {
            for &b in &positions[..index] {
                let mut after = deck.clone();
                after.swap(a, b);
                let taken = in_play(deck) - in_play(&after);
                best = best.max(Some(taken - brute_force(&after, limit, known)));
            }
        }
    }
    known.insert(deck.clone(), best.unwrap_or(0));
    best.unwrap_or(0)
}

fn partitions(cards: usize, longest: usize) -> Vec<Vec<usize>> {
    if cards == 0 {
        return vec![Vec::new()];
    }
    let starting_with = |first| {
        let rests = partitions(cards - first, first).into_iter();
        rests.map(move |rest| [vec![first], rest].concat())
    };
    (1..=longest.min(cards)).flat_map(starting_with).collect()
}

#[test]
fn the_solver_agrees_with_real_swaps_on_every_kind_of_deck_of_twelve_cards() {
    for limit in 3..=5 {
        let minimax = Minimax::new(12, limit);
        for lengths in partitions(12, 12) {
            assert_eq!(
                minimax.value(position(&lengths, limit), Horizon::End),
                brute_force(&deck(&lengths), limit, &mut HashMap::new()),
                "{lengths:?} with a limit of {limit}"
            );
        }
    }
}

#[test]
fn in_a_ring_of_nine_taking_three_loses_and_taking_two_wins() {
    let minimax = Minimax::new(9, 3);
    let worth = |piece| {
        let split = Split::new(piece, 9 - piece);
        minimax.worth(position(&[9], 3), split, Horizon::End)
    };
    assert_eq!([worth(3), worth(2)], [3 - 6, 6 - 3]);
    assert_eq!(
        minimax.best_splits(position(&[9], 3), Horizon::Moves(1)),
        [Split::new(3, 6)]
    );
}

#[test]
fn the_positions_are_numbered_with_no_gap_and_no_clash() {
    let minimax = Minimax::new(24, 3);
    let positions: BTreeSet<(usize, Vec<usize>)> = partitions(24, 24)
        .iter()
        .map(|lengths| position(lengths, 3))
        .map(|lengths| (minimax.number(lengths), lengths.iter().collect()))
        .collect();
    let numbers = positions.iter().map(|(number, _)| *number);
    assert!(numbers.eq(0..positions.len()));
}

#[test]
fn the_hardest_deck_can_be_studied_a_little_at_a_time() {
    let start = position(&[52], 3);
    let minimax = Minimax::new(52, 3);
    let slices = (1..).find(|_| minimax.study(start, 500)).unwrap();
    assert!((57..70).contains(&slices), "{slices}");
    assert!(minimax.study(start, 0));
    assert_eq!(
        minimax.value(start, Horizon::End),
        Minimax::new(52, 3).value(start, Horizon::End)
    );
}
