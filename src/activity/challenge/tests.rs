use super::*;
use crate::activity::Control;
use crate::formats::link::{Link, Route};
use crate::formats::play::PlayRoute;
use crate::trick::{Card, Deck, Fact, Game, Position, Random, Rules, Stream, reason};
use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::rc::Rc;

type Player = fn(&Attempt, &mut Random) -> Act;

fn levels() -> impl Iterator<Item = Level> {
    CHALLENGES.iter().flat_map(Challenge::levels)
}

fn level(name: &str, number: usize) -> Level {
    levels()
        .find(|level| level.challenge.name == name && level.number() == number)
        .unwrap()
}

fn play(level: Level, seed: u64, player: Player) -> Attempt {
    let mut attempt = Attempt::new(level, seed);
    let mut random = Random::new(seed, Stream::Target);
    while !attempt.is_closed() {
        let is_asked = attempt.state().expected.is_some();
        let act = if is_asked {
            player(&attempt, &mut random)
        } else {
            Act::Next
        };
        assert!(attempt.apply(act), "{act:?} was refused");
    }
    attempt
}

fn unflipped(game: &Game) -> Vec<Position> {
    let is_new = |position: &Position| !game.was_flipped(*position);
    Position::all(game.setup().rules().cards())
        .filter(is_new)
        .collect()
}

fn skilled(attempt: &Attempt, _: &mut Random) -> Act {
    attempt.best_act().unwrap()
}

/// This player moves blindly, names a target from a long cycle, and calls a third of the deals.
fn random(attempt: &Attempt, random: &mut Random) -> Act {
    let RoundState { game, expected, .. } = attempt.state();
    let mut positions = unflipped(&game);
    random.shuffle(&mut positions);
    match expected.unwrap() {
        Expected::Flip => Act::Flip(positions[0]),
        Expected::Name => attempt.best_act().unwrap(),
        Expected::SwapOrCall if attempt.round().moves.is_empty() && random.below(3) == 0 => {
            Act::Call
        }
        _ if game.referee().swaps_left() == 0 => Act::Done,
        _ => Act::Swap(positions[0], positions[1]),
    }
}

/// This player has half the idea. It hunts by the arrows but from the left end, or on one deck
/// exactly as the solver does; halves the longest cycle; joins the longest cycles, and calls the
/// deal if that fails.
fn naive(attempt: &Attempt, _: &mut Random) -> Act {
    let RoundState { game, expected, .. } = attempt.state();
    let mut cycles: Vec<_> = game
        .final_cycles()
        .all()
        .iter()
        .map(|cycle| cycle.positions())
        .collect();
    cycles.sort_by_key(|cycle| Reverse(cycle.len()));
    let has_swaps = game.referee().swaps_left() > 0;
    let can_be_mended = game.final_cycles().swaps_needed() <= game.setup().rules().swaps();
    match expected.unwrap() {
        Expected::Flip => {
            let open = unflipped(&game);
            let has_one_deck = attempt.level().rules().summary().feature.name == "level-one-deck";
            let start = has_one_deck.then(|| game.setup().target());
            let pointed = game
                .flips()
                .last()
                .map(|&(_, card)| card)
                .or(start)
                .map(Card::home);
            Act::Flip(
                pointed
                    .filter(|position| open.contains(position))
                    .unwrap_or(open[0]),
            )
        }
        Expected::Swap | Expected::SwapWithPen if has_swaps => {
            Act::Swap(cycles[0][0], cycles[0][cycles[0].len() / 2])
        }
        Expected::SwapOrCall if has_swaps => Act::Swap(cycles[0][0], cycles[1][0]),
        Expected::SwapOrCall if can_be_mended => Act::Call,
        Expected::Name => Act::Name(cycles[0][0].home_card()),
        _ => Act::Done,
    }
}

/// This test prints the table in docs/games.md. `ATTEMPTS` sets how many are played.
#[test]
fn skill_wins_and_luck_does_not() {
    let attempts = std::env::var("ATTEMPTS").map_or(200, |count| count.parse().unwrap());
    for level in levels() {
        let with_stars = |player, least| {
            let has_them = |&seed: &u64| play(level, seed, player).score().unwrap().stars >= least;
            (0..attempts).filter(has_them).count() as u64
        };
        let name = format!("{} {}", level.challenge.name, level.number());
        let skilled = with_stars(skilled, 3);
        let random = with_stars(random, 1);
        let naive = with_stars(naive, 1);
        println!("{name}: of {attempts}, skilled {skilled}, random {random}, naive {naive}");
        assert_eq!(skilled, attempts, "{name}");
        assert!(
            random.max(naive) * 100 <= attempts * 3,
            "{name}: {random} and {naive}"
        );
    }
}

/// Every choice of `swaps` swaps is tried.
fn most_needed(deck: &Deck, rules: Rules, swaps: usize) -> usize {
    let mut most = deck.cycles_within(rules.flips()).swaps_needed();
    if swaps > 0 {
        for a in Position::all(deck.size()) {
            for b in Position::all(a.index()) {
                let mut deck = deck.clone();
                deck.swap(a, b);
                most = most.max(most_needed(&deck, rules, swaps - 1));
            }
        }
    }
    most
}

#[test]
fn a_deal_is_hopeless_exactly_when_no_swaps_at_all_would_do() {
    for (number, seed) in (1..=3).flat_map(|number| (0..3).map(move |seed| (number, seed))) {
        let level = level("stump", number);
        let mut attempt = Attempt::new(level, seed);
        for &act in play(level, seed, skilled).acts() {
            let Round { deal, moves, .. } = attempt.round();
            if moves.is_empty() && act != Act::Next {
                let swaps = deal.rules().swaps();
                assert_eq!(
                    act == Act::Call,
                    most_needed(deal.deck(), deal.rules(), swaps) <= swaps
                );
            }
            attempt.apply(act);
        }
    }
}

#[test]
fn hints_give_more_away_each_time_and_cost_stars() {
    let level = level("swaps", 1);
    let first_move = Hint::Move(Attempt::new(level, 1).best_act());
    for (hints, shown, stars) in [(1, Hint::Nudge, 2), (2, Hint::Idea, 2), (3, first_move, 1)] {
        let mut attempt = Attempt::new(level, 1);
        assert!((0..hints).all(|_| attempt.apply(Act::Hint)));
        assert_eq!(attempt.hint(), Some(shown));
        assert!(
            play(level, 1, skilled)
                .acts()
                .iter()
                .all(|&act| attempt.apply(act))
        );
        assert_eq!(
            attempt.score().map(|score| (score.stars, score.hints)),
            Some((stars, hints))
        );
    }
}

#[test]
fn an_undone_swap_still_counts_against_par() {
    let level = level("swaps", 1);
    let mut attempt = Attempt::new(level, 1);
    let detour = [Act::Swap(Position::new(0), Position::new(1)), Act::Undo];
    assert!(
        detour
            .iter()
            .chain(play(level, 1, skilled).acts())
            .all(|&act| attempt.apply(act))
    );
    assert_eq!(
        attempt
            .score()
            .map(|score| (score.stars, score.cost, score.par)),
        Some((2, 5, 4))
    );
}

#[test]
fn a_loss_names_the_mistake() {
    let mistake = |name, number| {
        let mut reports = play(level(name, number), 1, naive).reports().into_iter();
        reports
            .find(|report| !report.won || report.cost > report.perfect)
            .unwrap()
            .difference
    };
    let wrong_start = mistake("find", 3);
    assert_eq!(wrong_start.name, "difference-start");
    assert!(
        wrong_start
            .facts
            .contains(&("yours", Fact::Position(Position::new(0))))
    );
    assert_eq!(mistake("find", 5).name, "difference-forgot");
    assert_eq!(
        mistake("swaps", 2),
        reason!(
            "difference-uneven",
            swap = 1_usize,
            one = 6_usize,
            other = 6_usize,
            flips = 4_usize
        )
    );
    let wrong_call = mistake("stump", 1);
    assert_eq!(wrong_call.name, "difference-wrong-call");
    assert!(wrong_call.facts.contains(&("best", Fact::Count(2))));
}

#[test]
fn acts_that_are_not_on_offer_change_nothing() {
    let inside = Position::new(0);
    let outside = Position::new(99);
    let acts = [
        Act::Next,
        Act::Undo,
        Act::Name(Card::new(0)),
        Act::Flip(outside),
        Act::Swap(inside, outside),
    ];
    for level in levels() {
        let mut attempt = Attempt::new(level, 1);
        for act in acts {
            assert!(!attempt.apply(act));
        }
        assert_eq!(attempt, Attempt::new(level, 1));
    }
}

#[test]
fn a_hunter_never_sees_the_deck_between_rounds() {
    let mut session = AttemptSession::new(Rc::new(Attempt::new(level("find", 1), 1)));
    session.act(Act::GiveUp);
    session.control(Control::Seek(0));
    assert_eq!(session.frame().face_up_count(), 0);
}

#[test]
fn any_attempt_survives_the_round_trip() {
    for (seed, level) in (0..).zip((0..4).flat_map(|_| levels())) {
        let player = [skilled, random][seed as usize % 2];
        let route = PlayRoute::Attempt {
            attempt: play(level, seed, player).into(),
            is_practice: seed % 3 == 0,
        };
        assert_eq!(Link::parse(&route.href()).unwrap().route(0), Ok(route));
    }
}

/// Classes share these links. If this fails, fix the code and never the file.
#[test]
fn pinned_links_deal_the_same_rounds_for_ever() {
    for pinned in include_str!("pinned-links.txt").lines() {
        let Ok(PlayRoute::Attempt { attempt, .. }) = Link::parse(pinned).unwrap().route(0) else {
            panic!("{pinned} doesn't open");
        };
        let replayed = play(attempt.level(), 7, skilled);
        assert_eq!(SavedAttempt::of(&replayed).link().to_string(), pinned);
    }
}

/// This player sweeps the row up to the last flip, which it knows to spend on the target.
fn slow_but_sure(attempt: &Attempt, _: &mut Random) -> Act {
    let game = attempt.state().game;
    let target = game.target_position();
    let is_last_flip = game.flips().len() + 1 == game.setup().rules().flips();
    if is_last_flip {
        return Act::Flip(target);
    }
    let other = unflipped(&game).into_iter().find(|&other| other != target);
    Act::Flip(other.unwrap_or(target))
}

/// The player here sees through the cards.
fn can_earn_a_star(mut attempt: Attempt) -> bool {
    while attempt.score().is_none() {
        let flip = Act::Flip(attempt.state().game.target_position());
        assert!(attempt.apply(flip) || attempt.apply(Act::Next));
    }
    attempt.score().unwrap().stars > 0
}

#[test]
fn a_hunt_is_at_a_dead_end_exactly_when_no_luck_could_earn_a_star() {
    let mut reasons = BTreeSet::new();
    for (number, seed) in [1, 4, 5]
        .into_iter()
        .flat_map(|number| (0..8).map(move |seed| (number, seed)))
    {
        for player in [skilled, random, slow_but_sure] {
            let level = level("find", number);
            let mut attempt = Attempt::new(level, seed);
            for &act in play(level, seed, player).acts() {
                if act == Act::Next && attempt.score().is_none() {
                    let dead_end = attempt.dead_end();
                    assert_eq!(dead_end.is_none(), can_earn_a_star(attempt.clone()));
                    reasons.extend(dead_end.map(|reason| reason.name));
                }
                attempt.apply(act);
            }
        }
    }
    assert_eq!(
        Vec::from_iter(reasons),
        ["find-dead-end-flips", "find-dead-end-missed"]
    );
}

#[test]
fn conceding_gives_up_the_rounds_left_but_only_at_a_dead_end() {
    let mut session = AttemptSession::new(Rc::new(Attempt::new(level("find", 1), 1)));
    session.concede();
    assert_eq!(session.attempt().acts(), []);
    session.act(Act::GiveUp);
    session.concede();
    assert_eq!(session.attempt().acts(), [Act::GiveUp, Act::Next].repeat(5));
    assert!(session.attempt().is_closed());
}

#[test]
fn a_wasted_swap_is_pointed_out_unless_the_rings_are_hidden() {
    for (number, expected) in [(2, "swaps-dead-end"), (4, "swaps-used")] {
        let mut session = AttemptSession::new(Rc::new(Attempt::new(level("swaps", number), 1)));
        session.act(Act::Swap(Position::new(0), Position::new(0)));
        let prompt = session
            .attempt()
            .prompt(session.expected().unwrap(), &session.frame());
        assert_eq!(prompt.unwrap().name, expected);
    }
}
