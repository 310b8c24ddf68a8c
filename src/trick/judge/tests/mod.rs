//! These tests check the suite, and the blame for the usual wrong answers.

mod mutants;
mod variants;

use super::*;
use crate::trick::{
    Card, CycleStrategy, Deck, DeckOrder, FirstPlayer, Move, Position, Referee, Role, Rules, Setup,
};
use std::collections::HashSet;

type First = fn(Deck, Rules) -> Vec<(Position, Position)>;
/// A second player picks the next position from the rules, the target and the cards seen.
type Second = fn(Rules, Card, &[(Position, Card)]) -> Position;

fn finished(moves: Vec<Move>) -> PlayerRun {
    PlayerRun::new(moves, Ending::Finished)
}

/// Like most real solutions, the second player flips until it is stopped.
fn play(mut referee: Referee, target: Option<Card>, first: First, second: Second) -> PlayerRun {
    let rules = referee.rules();
    let Some(target) = target else {
        return finished(
            first(referee.deck().clone(), rules)
                .into_iter()
                .map(|(a, b)| Move::swap(a, b))
                .collect(),
        );
    };
    let mut moves = Vec::new();
    while referee.outcome().is_none() {
        moves.push(Move::Flip(second(rules, target, referee.seen()).into()));
        let _ = referee.apply(*moves.last().unwrap());
    }
    finished(moves)
}

fn stacked(stacking: DeckOrder, swaps: usize, flips: usize) -> Setup {
    Setup::fitted(Deck::stacked(stacking), swaps, flips)
}

fn turns() -> impl Iterator<Item = Option<Card>> {
    [None].into_iter().chain(Card::all(52).map(Some))
}

fn judge_in_order(
    order: impl Iterator<Item = (usize, Option<Card>)>,
    first: First,
    second: Second,
) -> SuiteRun {
    let mut suite_run = SuiteRun::new();
    for (case, target) in order {
        if suite_run.wants(case, target) {
            suite_run.record(
                case,
                target,
                play(suite_run.referee(case, target), target, first, second),
            );
        }
    }
    suite_run
}

fn judge(first: First, second: Second) -> SuiteRun {
    judge_in_order(
        (0..suite().len()).flat_map(|case| turns().map(move |target| (case, target))),
        first,
        second,
    )
}

fn verdicts(suite_run: &SuiteRun) -> Vec<Option<JudgeVerdict>> {
    suite_run
        .standings()
        .iter()
        .map(|standing| standing.failure.map(|failure| failure.verdict))
        .collect()
}

fn follow(_: Rules, target: Card, seen: &[(Position, Card)]) -> Position {
    seen.last().map_or(target, |&(_, card)| card).home()
}

fn solver(deck: Deck, rules: Rules) -> Vec<(Position, Position)> {
    CycleStrategy::new()
        .plan(&deck, rules, rules.swaps())
        .iter()
        .map(|swap| swap.positions())
        .collect()
}

/// The cycle loses `piece` cards at a time, for as long as it has at least `least`.
fn cut_down(cycle: &[Position], piece: usize, least: usize) -> Vec<(Position, Position)> {
    let starts = (0..cycle.len())
        .step_by(piece)
        .take_while(|start| cycle.len() - start >= least);
    starts
        .map(|start| (cycle[0], cycle[(start + piece) % cycle.len()]))
        .collect()
}

fn cut_all(deck: &Deck, piece: usize, least: usize) -> Vec<(Position, Position)> {
    deck.cycles()
        .iter()
        .flat_map(|cycle| cut_down(cycle.positions(), piece, least))
        .collect()
}

fn assert_blames_a_long_cycle(suite_run: &SuiteRun) {
    let failure = suite_run.standings()[4].failure.unwrap();
    let flips = failure.game.setup().rules().flips();
    assert!(
        matches!(failure.cause, Cause::CycleTooLong(length) if length > flips),
        "{:?}",
        failure.cause
    );
    assert_eq!(
        (failure.verdict, failure.fault),
        (JudgeVerdict::TooManyFlips, Some(Role::First))
    );
}

#[test]
fn the_suite_has_a_cycle_of_52_for_all_the_rules_with_a_guarantee_and_for_no_others() {
    let cases = suite();
    assert!(cases.iter().all(|case| case.setup.rules().guaranteed()));
    let rules: HashSet<Rules> = cases
        .iter()
        .filter(|case| case.setup.deck().cycles().len() == 1)
        .map(|case| case.setup.rules())
        .collect();
    assert_eq!(rules.len(), 2492);
}

#[test]
fn every_t_has_its_only_long_cycle_at_either_end_of_the_row() {
    let cases = suite();
    for flips in 1..=50 {
        for start in [0, 51 - flips] {
            let wanted: Vec<Position> = Position::all(52).skip(start).take(flips + 1).collect();
            let has_it = |Case { setup, .. }: &Case| {
                let cycles = setup.deck().cycles_within(flips);
                let long = cycles.too_long().map(|cycle| cycle.positions());
                setup.rules().flips() == flips && long.eq([&wanted[..]])
            };
            assert!(cases.iter().any(has_it), "T = {flips}, from {start}");
        }
    }
}

fn sort_first(mut deck: Deck, count: usize) -> Vec<(Position, Position)> {
    let fetch = |card: Card| {
        let from = deck.position_of(card).unwrap();
        deck.swap(card.home(), from);
        (card.home(), from)
    };
    Card::all(count).map(fetch).collect()
}

fn sort_enough(deck: Deck, rules: Rules) -> Vec<(Position, Position)> {
    sort_first(deck, rules.swaps())
}

fn search_the_rest(rules: Rules, target: Card, seen: &[(Position, Card)]) -> Position {
    if target.value() < rules.swaps() {
        target.home()
    } else {
        Position::new((rules.swaps() + seen.len()).min(51) as u16)
    }
}

#[test]
fn sorting_and_searching_passes_the_first_two_groups() {
    let suite_run = judge(sort_enough, search_the_rest);
    assert_eq!(verdicts(&suite_run)[..2], [None, None]);
    assert_eq!(suite_run.groups_passed(), 2);
}

#[test]
fn someone_who_only_sorts_is_shown_the_few_cards_that_are_left_to_search() {
    let suite_run = judge(sort_enough, |_, target, _| target.home());
    let failure = suite_run.simplest_failure().unwrap();
    let rules = failure.game.setup().rules();
    assert_eq!((rules.swaps(), rules.flips()), (45, 7));
    let cause = Cause::Unsearched {
        sorted: 45,
        lies_at: Position::new(51),
    };
    assert_eq!(
        (failure.fault, &failure.cause),
        (Some(Role::Second), &cause)
    );
}

#[test]
fn a_mistake_in_sorting_and_searching_is_not_put_down_to_cycles() {
    let blame = |first: First, second: Second| {
        let failure = judge(first, second).standings()[1]
            .failure
            .cloned()
            .unwrap();
        (failure.fault, failure.cause)
    };
    let one_short = blame(
        |deck, rules| sort_first(deck, rules.swaps() - 1),
        search_the_rest,
    );
    assert!(
        matches!(one_short, (None, Cause::TooFewSorted { sorted: 44, .. })),
        "{one_short:?}"
    );
    let always_searching = blame(sort_enough, |rules, _, seen| {
        search_the_rest(rules, Card::new(51), seen)
    });
    assert!(
        matches!(
            always_searching,
            (Some(Role::Second), Cause::Unsearched { .. })
        ),
        "{always_searching:?}"
    );
}

#[test]
fn a_long_cycle_in_a_nearly_sorted_deck_is_still_the_first_players_fault() {
    let deck = Deck::new((0..44).chain(45..52).chain([44])).unwrap();
    let setup = Setup::fitted(deck, 45, 7).with_target(Card::new(44));
    let swaps = finished(vec![]);
    let hunt = play(
        swaps.handed_over(&setup),
        Some(setup.target()),
        solver,
        follow,
    );
    let failure = Failure::new(setup, &swaps, Some(&hunt));
    assert_eq!(
        (failure.fault, failure.cause),
        (Some(Role::First), Cause::CycleTooLong(8))
    );
}

#[test]
fn correct_solutions_pass_whatever_their_method() {
    // This player mirrors the row, so that card v belongs at position 51 − v.
    let mirrored: First = |deck, rules| {
        solver(
            Deck::new(deck.cards().iter().map(|card| 51 - card.value() as i64)).unwrap(),
            rules,
        )
    };
    let follow_mirrored: Second =
        |rules, target, seen| Position::new(51 - follow(rules, target, seen).index() as u16);
    let uneven: First = |deck, rules| cut_all(&deck, rules.flips(), rules.flips() + 1);
    for suite_run in [
        judge(solver, follow),
        judge(uneven, follow),
        judge(mirrored, follow_mirrored),
    ] {
        assert!(
            suite_run
                .standings()
                .iter()
                .all(|standing| standing.passed == standing.decks)
        );
        assert_eq!(suite_run.simplest_failure(), None);
    }
}

fn halve_once(deck: Deck, rules: Rules) -> Vec<(Position, Position)> {
    let cycles = deck.cycles();
    let long = cycles.iter().filter(|cycle| cycle.length() > rules.flips());
    long.map(|cycle| (cycle.positions()[0], cycle.positions()[cycle.length() / 2]))
        .collect()
}

#[test]
fn halving_a_cycle_only_once_is_caught() {
    let suite_run = judge(halve_once, follow);
    assert_blames_a_long_cycle(&suite_run);
    assert_eq!(verdicts(&suite_run)[2..4], [None, None]);
}

#[test]
fn cutting_only_the_longest_is_caught() {
    let only_longest: First = |deck, rules| {
        let longest = deck
            .cycles()
            .into_iter()
            .max_by_key(|cycle| cycle.length())
            .unwrap();
        cut_down(longest.positions(), rules.flips(), rules.flips() + 1)
    };
    assert_blames_a_long_cycle(&judge(only_longest, follow));
}

#[test]
fn cutting_one_too_long_is_caught() {
    assert_blames_a_long_cycle(&judge(
        |deck, rules| cut_all(&deck, rules.flips() + 1, rules.flips() + 2),
        follow,
    ));
    assert_blames_a_long_cycle(&judge(
        |deck, rules| cut_all(&deck, rules.flips(), rules.flips() + 2),
        follow,
    ));
}

#[test]
fn also_cutting_a_cycle_of_exactly_t_is_caught() {
    let suite_run = judge(
        |deck, rules| cut_all(&deck, rules.flips(), rules.flips()),
        follow,
    );
    assert_eq!(
        verdicts(&suite_run)[3..],
        [Some(JudgeVerdict::TooManySwaps); 2]
    );
    assert_eq!(
        suite_run.simplest_failure().unwrap().fault,
        Some(Role::First)
    );
}

#[test]
fn assuming_that_a_swap_updates_the_cards_is_caught() {
    // This player looks again after each swap, sees the same cards, and so repeats the swap.
    let suite_run = judge(
        |deck, rules| {
            solver(deck, rules)
                .first()
                .map_or(vec![], |&swap| vec![swap; rules.swaps()])
        },
        follow,
    );
    assert_blames_a_long_cycle(&suite_run);
}

#[test]
fn flipping_from_position_zero_is_the_second_players_fault() {
    let suite_run = judge(solver, |rules, _, seen| follow(rules, Card::new(0), seen));
    assert!(verdicts(&suite_run).iter().all(Option::is_some));
    let failure = suite_run.simplest_failure().unwrap();
    let cause = Cause::Strayed {
        flip: 1,
        went: Position::new(0),
        wanted: Position::new(1),
    };
    assert_eq!(
        (failure.fault, &failure.cause),
        (Some(Role::Second), &cause)
    );
}

#[test]
fn no_cycle_is_blamed_when_the_flips_followed_none() {
    let suite_run = judge(|_, _| vec![], |_, _, seen| Position::new(seen.len() as u16));
    let failure = suite_run.standings()[0].failure.cloned().unwrap();
    assert!(
        matches!(failure.cause, Cause::Strayed { .. }),
        "a sorted deck needs no swap"
    );
    let setup = stacked(DeckOrder::OneCycle, 1, 26).with_target(Card::new(40));
    let failure = Failure::new(
        setup,
        &finished(vec![]),
        Some(&finished(vec![Move::Flip(0)])),
    );
    assert_eq!(
        (failure.verdict, failure.fault),
        (JudgeVerdict::NotFound, None)
    );
    assert_eq!(
        failure.cause,
        Cause::OtherMethod {
            lies_at: Position::new(39)
        }
    );
    let setup = stacked(DeckOrder::Reversed, 2, 51);
    let one_look = Failure::new(
        setup,
        &finished(vec![]),
        Some(&finished(vec![Move::Flip(0)])),
    );
    assert_eq!(
        one_look.fault, None,
        "one flip at the target's position could be any method"
    );
}

#[test]
fn the_move_that_ends_the_game_outranks_how_the_run_ended() {
    let mut suite_run = SuiteRun::new();
    suite_run.record(0, None, finished(vec![]));
    let spinning = |moves| PlayerRun {
        ending: Ending::OutOfTime,
        ..finished(moves)
    };
    suite_run.record(
        0,
        Some(Card::new(3)),
        spinning(vec![Move::Flip(3), Move::Flip(99)]),
    );
    assert_eq!(suite_run.simplest_failure(), None);
    suite_run.record(
        0,
        Some(Card::new(4)),
        spinning(vec![Move::Flip(99), Move::Flip(4)]),
    );
    assert_eq!(verdicts(&suite_run)[0], Some(JudgeVerdict::OutOfRange));
}

#[test]
fn target_by_target_gives_the_same_standings_as_deck_by_deck() {
    let cases = suite().len();
    let by_target = judge_in_order(
        turns().flat_map(|target| (0..cases).map(move |case| (case, target))),
        halve_once,
        follow,
    );
    let summary = |suite_run: &SuiteRun| {
        suite_run
            .standings()
            .iter()
            .map(|own| (own.passed, own.failure.cloned()))
            .collect::<Vec<_>>()
    };
    assert_eq!(summary(&by_target), summary(&judge(halve_once, follow)));
}

#[test]
fn a_replay_blames_a_player_only_if_its_moves_show_who() {
    let fault = |moves| {
        let keys = format!(
            "deck=1,2,3,0&swaps=1&flips=2&target=0&first=program&second=program&moves={moves}"
        );
        super::evident_fault(&crate::activity::Playback::linked(&keys).game().clone())
    };
    assert_eq!(fault("done,f0,f1"), Some(Role::First));
    assert_eq!(fault("s1-3,done,f0,f2"), Some(Role::Second));
    // Either program may have crashed.
    assert_eq!([fault("done"), fault("done,f0")], [None, None]);
}
