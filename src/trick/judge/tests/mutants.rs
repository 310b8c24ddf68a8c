//! The suite rejects a variant of the solution exactly if it is really wrong.
//!
//! That is decided without the suite or the referee: by a grader written here, on random games.

use super::variants::{Cards, HARMLESS, Swaps, Variant, WRONG};
use super::{finished, turns};
use crate::trick::judge::SuiteRun;
use crate::trick::{Event, Move, Random, Referee, Stream};

const RANDOM_GAMES: usize = 10_000;

fn is_accepted(variant: &Variant) -> bool {
    let mut suite_run = SuiteRun::new();
    for case in 0..suite_run.cases().len() {
        for target in turns() {
            if suite_run.wants(case, target) {
                let referee = suite_run.referee(case, target);
                let moves = match target {
                    None => swaps_before(&referee, variant),
                    Some(_) => flips_before(referee, variant),
                };
                suite_run.record(case, target, finished(moves));
            }
        }
    }
    suite_run.simplest_failure().is_none()
}

fn swaps_before(referee: &Referee, variant: &Variant) -> Vec<Move> {
    let rules = referee.rules();
    let cards = std::array::from_fn(|at| referee.deck().cards()[at].value());
    let swaps = variant.swap_cards(cards, rules.swaps(), rules.flips());
    let as_move = |(a, b): (usize, usize)| Move::Swap(a as i64, b as i64);
    swaps.into_iter().map(as_move).collect()
}

fn flips_before(mut referee: Referee, variant: &Variant) -> Vec<Move> {
    let rules = referee.rules();
    let target = referee.target().value();
    let mut moves = Vec::new();
    variant.guess_card(rules.swaps(), rules.flips(), target, &mut |at| {
        let flip = Move::Flip(at as i64);
        moves.push(flip);
        match referee.apply(flip) {
            Ok(Event::Flipped(_, card)) if referee.outcome().is_none() => Some(card.value()),
            _ => None,
        }
    });
    moves
}

fn loses_a_random_game(variant: &Variant) -> bool {
    let mut random = Random::new(1, Stream::Experiment);
    (0..RANDOM_GAMES).any(|_| {
        let (cards, s, t) = random_game(&mut random);
        !finds_every_target(variant, cards, s, t)
    })
}

/// A stretch of the deck is shuffled or made one cycle. The limits have a guarantee, and small T
/// and S are favoured.
fn random_game(random: &mut Random) -> (Cards, usize, usize) {
    let most_flips = [2, 10, 51][random.below(3)];
    let t = 1 + random.below(most_flips);
    let fewest_swaps = 52_usize.div_ceil(t) - 1;
    let s = [fewest_swaps, fewest_swaps + random.below(53 - fewest_swaps)][random.below(2)];
    let start = [0, random.below(52)][random.below(2)];
    let end = [52, start + 1 + random.below(52 - start)][random.below(2)];
    let mut cards: Cards = std::array::from_fn(|at| at);
    if random.below(2) == 0 {
        random.shuffle(&mut cards[start..end]);
    } else {
        // Sattolo's shuffle always makes one cycle.
        for last in (start + 1..end).rev() {
            cards.swap(last, start + random.below(last - start));
        }
    }
    (cards, s, t)
}

fn finds_every_target(variant: &Variant, mut cards: Cards, s: usize, t: usize) -> bool {
    let swaps: Swaps = variant.swap_cards(cards, s, t);
    if swaps.len() > s || swaps.iter().any(|&(a, b)| a.max(b) >= 52) {
        return false;
    }
    for (a, b) in swaps {
        cards.swap(a, b);
    }
    (0..52).all(|target| {
        let mut flips = 0;
        let mut is_found = false;
        variant.guess_card(s, t, target, &mut |at| {
            flips += 1;
            if flips > t {
                return None;
            }
            let card = *cards.get(at)?;
            is_found = card == target;
            (!is_found).then_some(card)
        });
        is_found
    })
}

fn names_of(variants: &[(&'static str, Variant)], test: fn(&Variant) -> bool) -> Vec<&'static str> {
    let matching = variants.iter().filter(|(_, variant)| test(variant));
    matching.map(|&(name, _)| name).collect()
}

const NONE: [&str; 0] = [];

#[test]
fn the_wrong_variants_are_really_wrong() {
    assert_eq!(names_of(WRONG, |wrong| !loses_a_random_game(wrong)), NONE);
}

#[test]
fn the_suite_rejects_every_wrong_variant() {
    assert_eq!(names_of(WRONG, is_accepted), NONE);
}

#[test]
fn variants_that_only_look_wrong_lose_no_game_and_are_accepted() {
    assert_eq!(names_of(HARMLESS, loses_a_random_game), NONE);
    assert_eq!(names_of(HARMLESS, |harmless| !is_accepted(harmless)), NONE);
}
