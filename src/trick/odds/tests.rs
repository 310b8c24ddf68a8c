use super::dealer::Dealer;
use super::*;
use crate::trick::{
    Card, Chance, Cycles, Deck, Game, Move, Outcome, Players, Position, Rules, Seat, Setup,
    Strategy,
};
use std::collections::BTreeMap;

fn rules(cards: usize, swaps: usize, flips: usize) -> Rules {
    Rules::new(cards, swaps, flips).unwrap()
}

fn run(rules: Rules, decks: u64, seed: u64, method: Method) -> Tally {
    let mut experiment = Experiment::new(Plan {
        rules,
        decks,
        seed,
        key: 0,
        methods: vec![method],
    });
    experiment.advance(u64::MAX);
    experiment.history().last().unwrap()
}

fn cycle() -> Method {
    Method::Solver(Strategy::default())
}

fn factorial(count: usize) -> f64 {
    (1..=count).map(|factor| factor as f64).product()
}

#[test]
fn exact_chances_match_the_known_values() {
    let nine = [
        1, 2620, 31068, 92304, 164880, 225360, 277200, 322560, 362880,
    ];
    let of_nine = (1..)
        .zip(nine)
        .map(|(flips, decks)| (9, 0, flips, f64::from(decks) / factorial(9)));
    let known = [
        (10, 0, 5, 1_285_920.0 / factorial(10)),
        (20, 0, 10, 805_846_718_380_032_000.0 / factorial(20)),
        (100, 0, 50, 0.311_827_820_689_8),
        (52, 0, 26, 0.316_375_765_517_6),
        (52, 1, 25, 0.960_421_742_661_6),
        (52, 1, 17, 0.433_119_794_746_1),
        (52, 2, 13, 0.556_474_432_460_9),
        (52, 50, 1, 51.0 / 52.0),
        (1000, 998, 1, 0.999),
        (160, 0, 1, 1.0 / factorial(160)),
    ];
    for (cards, swaps, flips, expected) in known.into_iter().chain(of_nine) {
        let share = Chance::of(rules(cards, swaps, flips)).share();
        assert!(
            (share / expected - 1.0).abs() < 1e-12,
            "{cards} {swaps} {flips}: {share}"
        );
    }
    assert_eq!(Chance::of(rules(178, 0, 1)), Chance::Vanishing);
}

#[test]
fn the_map_matches_a_count_of_every_small_deck() {
    let mut orders = vec![vec![0]];
    for cards in 2..=8 {
        let insert =
            |order: &Vec<i64>, at| [&order[..at], &[cards as i64 - 1], &order[at..]].concat();
        orders = orders
            .iter()
            .flat_map(|order| (0..cards).map(move |at| insert(order, at)))
            .collect();
        let map = OddsMap::new(cards);
        for flips in 1..=cards {
            let cycles = |order: &Vec<i64>| Deck::new(order.clone()).unwrap().cycles_within(flips);
            let all: Vec<Cycles> = orders.iter().map(cycles).collect();
            let share = |is_counted: &dyn Fn(&&Cycles) -> bool| {
                all.iter().filter(is_counted).count() as f64 / factorial(cards)
            };
            assert!(
                (map.longest_cycle(flips).share() - share(&|cycles| cycles.longest() == flips))
                    .abs()
                    < 1e-14
            );
            for swaps in 0..=cards {
                assert!(
                    (map.chance(swaps, flips).share()
                        - share(&|cycles| cycles.swaps_needed() <= swaps))
                    .abs()
                        < 1e-14
                );
            }
        }
    }
}

#[test]
fn the_map_agrees_with_single_figures_and_says_always_by_the_rule() {
    let map = OddsMap::new(52);
    for (swaps, flips) in map.cells() {
        assert_eq!(
            map.chance(swaps, flips),
            Chance::of(rules(52, swaps, flips))
        );
        assert_eq!(
            map.chance(swaps, flips) == Chance::Always,
            (swaps + 1) * flips >= 52
        );
    }
}

/// The players know only what they may. The solver makes any moves that are missing.
fn moves(method: Method, rules: Rules, deck: &Deck, target: Card, start: usize) -> Vec<Move> {
    let cards = rules.cards();
    let swaps = rules.swaps();
    let flips = rules.flips();
    let hunt_from = |start: usize| {
        (start..start + flips).map(move |position| Move::Flip((position % cards) as i64))
    };
    match method {
        Method::Solver(_) => vec![],
        Method::NoSwaps => vec![Move::Done],
        Method::Random => [Move::Done].into_iter().chain(hunt_from(start)).collect(),
        Method::Sort => {
            let mut deck = deck.clone();
            let put_home = |home: Position| {
                let from = deck.position_of(home.home_card()).unwrap();
                deck.swap(home, from);
                Move::swap(home, from)
            };
            Position::all(swaps)
                .map(put_home)
                .chain([Move::Done])
                .chain(hunt_from(target.value().min(swaps)))
                .collect()
        }
    }
}

#[test]
fn every_fast_path_agrees_with_the_referee_deck_by_deck() {
    let settings = [
        (52, 1, 17),
        (52, 3, 5),
        (52, 0, 26),
        (30, 9, 2),
        (30, 20, 1),
        (9, 4, 6),
        (2, 2, 1),
        (130, 4, 11),
    ];
    for rules in settings.map(|(cards, swaps, flips)| rules(cards, swaps, flips)) {
        let methods = Method::all();
        let mut experiment = Experiment::new(Plan {
            rules,
            decks: 60,
            seed: 3,
            key: 0,
            methods,
        });
        let mut dealer = Dealer::new(rules.cards(), 3);
        for number in 0..60 {
            let before: Vec<(Method, Tally)> = experiment.results().collect();
            experiment.advance(1);
            dealer.shuffle(number);
            let (row, starts) = dealer.row_and_starts();
            let deck = Deck::new(row.iter().map(|&value| value.into())).unwrap();
            for ((method, before), (_, after)) in before.into_iter().zip(experiment.results()) {
                let is_found = |&target: &Card| {
                    let second = if matches!(method, Method::Random | Method::Sort) {
                        Seat::Program
                    } else {
                        Seat::Solver
                    };
                    let setup = Setup::new(rules, deck.clone(), target).unwrap();
                    let moves = moves(method, rules, &deck, target, starts[target.value()].into());
                    let strategy = match method {
                        Method::Solver(strategy) => strategy,
                        _ => Strategy::default(),
                    };
                    Game::new(
                        setup.with_players(Players {
                            second,
                            strategy,
                            ..Players::default()
                        }),
                        &moves,
                    )
                    .outcome()
                        == Some(Outcome::Won)
                };
                let found = Card::all(rules.cards()).filter(is_found).count();
                assert_eq!(
                    after.hunts_won - before.hunts_won,
                    found as u64,
                    "{method:?} {rules:?} {deck:?}"
                );
                assert_eq!(after.decks_won > before.decks_won, found == rules.cards());
            }
        }
    }
}

#[test]
fn the_dealer_gives_every_order_equally_often() {
    let mut dealer = Dealer::new(5, 1);
    let mut counts = BTreeMap::new();
    for number in 0..120_000 {
        dealer.shuffle(number);
        *counts
            .entry(dealer.row_and_starts().0.to_vec())
            .or_insert(0.0) += 1.0;
    }
    let chi_squared: f64 = counts
        .values()
        .map(|count| (count - 1000.0_f64).powi(2) / 1000.0)
        .sum();
    // The bound is the 99.9th percentile for 119 degrees of freedom.
    assert!(counts.len() == 120 && chi_squared < 172.4, "{chi_squared}");
}

#[test]
fn slicing_the_work_changes_nothing() {
    let plan = Plan {
        rules: rules(52, 1, 17),
        decks: 5000,
        seed: 9,
        key: 0,
        methods: vec![cycle(), Method::Random],
    };
    let mut whole = Experiment::new(plan.clone());
    let mut sliced = Experiment::new(plan);
    whole.advance(u64::MAX);
    (0..200).for_each(|decks| sliced.advance(decks));
    assert!(sliced.is_finished() && sliced.history().count() < 80);
    assert!(sliced.history().eq(whole.history()));
    assert!(sliced.results().eq(whole.results()));
}

#[test]
fn experiments_close_in_on_the_exact_chances() {
    for rules in [rules(52, 1, 17), rules(8, 1, 7), rules(1000, 2, 200)] {
        for method in Method::compared(true) {
            let Estimate { share, low, high } = run(rules, 20_000, 1, method).all_targets();
            let exact = method.all_targets(rules);
            // The margin is twice the interval, which chance alone exceeds once in ten thousand
            // times.
            assert!(
                (share - exact.map_or(0.0, Chance::share)).abs() <= high - low,
                "{method:?} {rules:?}"
            );
        }
    }
}

#[test]
fn the_interval_for_decks_covers_any_chance_however_near_the_ends() {
    for trials in [10, 100] {
        for chance in (1..2000).map(|step| f64::from(step) / 2000.0) {
            let covered = (0..=trials).filter(|&wins| {
                let Estimate { low, high, .. } =
                    Estimate::new(wins as f64 / trials as f64, trials as f64);
                (low..=high).contains(&chance)
            });
            let binomial = |wins: usize| {
                factorial(trials) / factorial(wins) / factorial(trials - wins)
                    * chance.powi(wins as i32)
                    * (1.0 - chance).powi((trials - wins) as i32)
            };
            assert!(
                covered.map(binomial).sum::<f64>() > 0.949,
                "{trials} {chance}"
            );
        }
    }
    let Estimate { low, high, .. } = Estimate::new(1.0, 1e8);
    assert!(high == 1.0 && (3e-8..6e-8).contains(&(1.0 - low)));
}

#[test]
fn the_interval_for_hunts_allows_for_their_succeeding_together() {
    for (flips, decks) in [(26, 10), (26, 300), (51, 10), (51, 100), (2, 30)] {
        let is_covered = |&seed: &u64| {
            let Estimate { low, high, .. } =
                run(rules(52, 0, flips), decks, seed, Method::NoSwaps).one_target();
            (low..=high).contains(&(flips as f64 / 52.0))
        };
        assert!(
            (0..1000).filter(is_covered).count() >= 940,
            "{flips} {decks}"
        );
    }
}

#[test]
fn example_games_are_what_they_claim() {
    for (seed, rules) in (0..).zip([
        rules(52, 1, 17),
        rules(52, 50, 1),
        rules(2, 0, 1),
        rules(100, 0, 99),
    ]) {
        assert_eq!(
            defeating_game(rules, seed).unwrap().outcome(),
            Some(Outcome::NotFound)
        );
        let is_safe = typical_game(rules, seed).final_cycles().out_of_reach() == 0;
        assert_eq!(is_safe, Chance::of(rules).share() >= 0.5);
        assert_ne!(
            defeating_game(rules, seed).unwrap().setup().seed(),
            typical_game(rules, seed).setup().seed()
        );
    }
    assert_eq!(
        winning_game(rules(52, 1, 17), 7)
            .unwrap()
            .final_cycles()
            .out_of_reach(),
        0
    );
    assert_eq!(defeating_game(rules(52, 3, 13), 0), None);
}

#[test]
fn exact_chances_of_one_target_lie_in_the_measured_intervals() {
    for method in [Method::NoSwaps, Method::Random, Method::Sort] {
        let exact = method.one_target(rules(52, 2, 13)).unwrap();
        let measured = run(rules(52, 2, 13), 10_000, 7, method).one_target();
        assert!(
            (measured.low..=measured.high).contains(&exact.share()),
            "{method:?}"
        );
    }
}

/// Links store an experiment's seed. If this fails, fix the code and never the expectation.
#[test]
fn pinned_experiments_give_the_same_counts_for_ever() {
    let counts = |method| run(rules(52, 1, 17), 10_000, 7, method);
    assert_eq!(
        [cycle(), Method::Random]
            .map(counts)
            .map(|tally| (tally.decks_won, tally.hunts_won)),
        [(4356, 382_699), (0, 169_871)]
    );
}

#[test]
fn a_measured_curve_counts_as_an_experiment_does() {
    let mut curve = MeasuredCurve::new(Strategy::MEASURED, 20, 1, 7);
    while !curve.is_finished() {
        curve.advance();
    }
    assert!(curve.decks() >= 100 && curve.points().count() > 1);
    for (flips, tally) in curve.points() {
        assert_eq!(
            tally,
            run(
                rules(20, 1, flips),
                curve.decks(),
                7,
                Method::Solver(Strategy::MEASURED)
            )
        );
    }
}
