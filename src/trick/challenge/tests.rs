use super::*;
use crate::trick::formats::link::{Link, Route};
use crate::trick::random::Stream;
use crate::trick::{Card, Deck, Game, Position, Rings, Rules};
use std::rc::Rc;

type Player = fn(&Attempt, &mut Random) -> Act;

fn levels() -> impl Iterator<Item = Level> {
    Kind::NAMES.iter().flat_map(|&(_, kind)| Level::all(kind))
}

fn play(level: Level, seed: u64, player: Player) -> Attempt {
    let (mut attempt, mut random) = (Attempt::new(level, seed), Random::new(seed, Stream::Target));
    while !attempt.is_closed() {
        let act = if attempt.stage().ask.is_some() { player(&attempt, &mut random) } else { Act::Next };
        assert!(attempt.apply(act), "{act:?} was refused");
    }
    attempt
}

fn unflipped(game: &Game) -> Vec<Position> {
    let is_new = |position: &Position| !game.was_flipped(*position);
    Position::all(game.setup().rules().cards()).filter(is_new).collect()
}

fn skilled(attempt: &Attempt, _: &mut Random) -> Act {
    attempt.best_act().unwrap()
}

/// Flips and swaps blindly, but names a target from a long ring if there is one. Calls a third of the deals.
fn random(attempt: &Attempt, random: &mut Random) -> Act {
    let Stage { game, ask, .. } = attempt.stage();
    let mut positions = unflipped(&game);
    random.shuffle(&mut positions);
    match ask.unwrap() {
        Ask::Flip => Act::Flip(positions[0]),
        Ask::Name => attempt.best_act().unwrap(),
        Ask::SwapOrCall if attempt.round().moves.is_empty() && random.below(3) == 0 => Act::Call,
        _ if game.referee().swaps_left() == 0 => Act::Done,
        _ => Act::Swap(positions[0], positions[1]),
    }
}

/// Has half the idea. Hunts by the arrows but from the left end, or on one deck exactly as the solver
/// does; halves the longest cycle; joins the longest cycles, and calls the deal if that fails.
fn naive(attempt: &Attempt, _: &mut Random) -> Act {
    let Stage { game, ask, .. } = attempt.stage();
    let (rings, twist) = (game.final_rings(), attempt.level().outline().twist);
    let mut cycles: Vec<&[Position]> = rings.cycles.iter().map(|cycle| cycle.positions()).collect();
    cycles.sort_by_key(|cycle| std::cmp::Reverse(cycle.len()));
    let (has_swaps, open) = (game.referee().swaps_left() > 0, unflipped(&game));
    match (ask.unwrap(), twist) {
        (Ask::Flip, _) => {
            let start = twist.map(|_| game.setup().target());
            let pointed = game.referee().seen().last().map(|&(_, card)| card).or(start).map(Card::home);
            Act::Flip(pointed.filter(|position| open.contains(position)).unwrap_or(open[0]))
        }
        (Ask::Swap, _) if has_swaps => Act::Swap(cycles[0][0], cycles[0][cycles[0].len() / 2]),
        (Ask::SwapOrCall, _) if has_swaps => Act::Swap(cycles[0][0], cycles[1][0]),
        (Ask::SwapOrCall, Some(Twist::Sabotage { solvers, .. })) if rings.swaps_needed() <= solvers => Act::Call,
        (Ask::Name, _) => Act::Name(cycles[0][0].namesake()),
        _ => Act::Done,
    }
}

/// Prints the table in docs/challenges.md. `ATTEMPTS` sets how many are played.
#[test]
fn skill_wins_and_luck_does_not() {
    let attempts = std::env::var("ATTEMPTS").map_or(200, |count| count.parse().unwrap());
    for level in levels() {
        let with_stars = |player, least| {
            (0..attempts).filter(|&seed| play(level, seed, player).score().unwrap().stars >= least).count() as u64
        };
        let (skilled, random, naive) = (with_stars(skilled, 3), with_stars(random, 1), with_stars(naive, 1));
        println!("{level:?}: of {attempts}, skilled {skilled}, random {random}, naive {naive}");
        assert_eq!(skilled, attempts, "{level:?}");
        assert!(random.max(naive) * 100 <= attempts * 3, "{level:?}: {random} and {naive}");
    }
}

#[test]
fn a_deal_is_hopeless_exactly_when_no_swaps_at_all_would_do() {
    fn most_needed(deck: &Deck, rules: Rules, swaps: usize) -> usize {
        let pairs = Position::all(deck.size()).flat_map(|a| Position::all(a.index()).map(move |b| (a, b)));
        let after = |(a, b)| {
            let mut deck = deck.clone();
            deck.swap(a, b);
            most_needed(&deck, rules, swaps - 1)
        };
        let now = Rings::plain(deck, rules.flips()).swaps_needed();
        pairs.filter(|_| swaps > 0).map(after).fold(now, usize::max)
    }
    for (level, seed) in Level::all(Kind::Stump).take(3).flat_map(|level| (0..3).map(move |seed| (level, seed))) {
        let Some(Twist::Sabotage { yours, solvers }) = level.outline().twist else { panic!() };
        let mut attempt = Attempt::new(level, seed);
        for &act in play(level, seed, skilled).acts() {
            let Round { deal, moves, .. } = attempt.round();
            if moves.is_empty() && act != Act::Next {
                assert_eq!(act == Act::Call, most_needed(deal.deck(), deal.rules(), yours) <= solvers);
            }
            attempt.apply(act);
        }
    }
}

#[test]
fn hints_give_more_away_each_time_and_cost_stars() {
    let level = Level { kind: Kind::Swaps, index: 0 };
    let first_move = Attempt::new(level, 1).best_act();
    for (hints, shown, stars) in [(1, Hint::Nudge, 2), (2, Hint::Idea, 2), (3, Hint::Move(first_move), 1)] {
        let mut attempt = Attempt::new(level, 1);
        assert!((0..hints).all(|_| attempt.apply(Act::Hint)));
        assert_eq!(attempt.hint(), Some(shown));
        assert!(play(level, 1, skilled).acts().iter().all(|&act| attempt.apply(act)));
        assert_eq!(attempt.score().map(|score| (score.stars, score.hints)), Some((stars, hints)));
    }
}

#[test]
fn an_undone_swap_still_counts_against_par() {
    let level = Level { kind: Kind::Swaps, index: 0 };
    let (mut attempt, detour) = (Attempt::new(level, 1), [Act::Swap(Position::new(0), Position::new(1)), Act::Undo]);
    assert!(detour.iter().chain(play(level, 1, skilled).acts()).all(|&act| attempt.apply(act)));
    assert_eq!(attempt.score().map(|score| (score.stars, score.cost, score.par)), Some((2, 5, 4)));
}

#[test]
fn a_loss_names_the_mistake() {
    let decisive = |kind, index| {
        let reports = play(Level { kind, index }, 1, naive).reports();
        reports.iter().find(|report| !report.won || report.cost > report.perfect).unwrap().difference
    };
    assert!(matches!(decisive(Kind::Find, 2), Difference::WrongStart { yours, .. } if yours.index() == 0));
    assert!(matches!(decisive(Kind::Find, 4), Difference::Forgot { .. }));
    assert_eq!(decisive(Kind::Swaps, 1), Difference::UnevenCut { swap: 1, pieces: (6, 6) });
    assert!(matches!(decisive(Kind::Stump, 0), Difference::WrongCall { best: 2, .. }));
}

#[test]
fn acts_that_are_not_on_offer_change_nothing() {
    let (inside, outside) = (Position::new(0), Position::new(99));
    for level in levels() {
        let mut attempt = Attempt::new(level, 1);
        for act in [Act::Next, Act::Undo, Act::Name(Card::new(0)), Act::Flip(outside), Act::Swap(inside, outside)] {
            assert!(!attempt.apply(act));
        }
        assert_eq!(attempt, Attempt::new(level, 1));
    }
}

fn link(attempt: Attempt) -> Link {
    Route::Play(Some(Rc::new(attempt))).into()
}

#[test]
fn any_attempt_survives_the_round_trip() {
    for (seed, level) in (0..).zip((0..4).flat_map(|_| levels())) {
        let link = link(play(level, seed, [skilled, random][seed as usize % 2]));
        assert_eq!(Link::parse(&link.fragment(), 0), Ok(link));
    }
}

/// Classes share these links. If this fails, fix the code and never the file.
#[test]
fn pinned_links_deal_the_same_rounds_for_ever() {
    let links: Vec<String> = levels().map(|level| link(play(level, 7, skilled)).fragment()).collect();
    assert_eq!(links, include_str!("pinned-links.txt").lines().collect::<Vec<_>>());
}
