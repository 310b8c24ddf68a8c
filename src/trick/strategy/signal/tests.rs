use super::generator::CodebookGenerator;
use super::header::expected_loss;
use super::search::{MOST_HEADERS, Search};
use super::*;
use crate::trick::odds::{Experiment, Method, Plan};
use crate::trick::{Chance, CycleStrategy, Game, Move, Outcome, Players, Referee, Setup};

const TARGETS: [(usize, usize, f64); 6] = [
    (1, 20, 0.9999),
    (1, 18, 0.994),
    (1, 17, 0.955),
    (2, 13, 0.999),
    (3, 10, 0.98),
    (4, 8, 0.79),
];

fn pairs(cards: usize) -> impl Iterator<Item = Rules> {
    (0..=cards)
        .flat_map(move |swaps| (1..=cards).map(move |flips| Rules::nearest(cards, swaps, flips)))
}

fn search(deck: &Deck, rules: Rules, key: i64) -> Search {
    let size = header_size(rules);
    Search::run(
        deck,
        CodebookGenerator::new(deck.size(), size, key),
        rules.flips() - size,
        rules.swaps(),
    )
}

/// The players are made apart, and share only the key.
fn targets_found(deck: &Deck, rules: Rules, keys: [i64; 2]) -> usize {
    let swaps = SignalStrategy::new(rules, keys[0]).plan(deck, rules, rules.swaps());
    let second = SignalStrategy::new(rules, keys[1]);
    let is_found = |&target: &Card| {
        let mut referee = Referee::new(rules, deck.clone(), target).unwrap();
        for played in swaps.iter().map(|&swap| swap.into()).chain([Move::Done]) {
            referee.apply(played).unwrap();
        }
        while let Some(flip) = second.next_flip(rules, target, referee.seen()) {
            referee.apply(flip.into()).unwrap();
        }
        referee.outcome() == Some(Outcome::Won)
    };
    Card::all(rules.cards()).filter(is_found).count()
}

fn share(rules: Rules, decks: u64) -> f64 {
    let mut experiment = Experiment::new(Plan {
        rules,
        decks,
        seed: 1,
        key: 0,
        methods: vec![Method::Solver(STRATEGY)],
    });
    experiment.advance(decks);
    experiment.history().last().unwrap().all_targets().share
}

#[test]
fn a_plan_finds_just_the_targets_that_it_claims_on_stacked_decks_too() {
    let stacked: [fn(i64) -> i64; 4] =
        [|at| at, |at| 51 - at, |at| (at + 1) % 52, |at| at * 7 % 52];
    let decks = stacked.map(|value_at| Deck::new((0..52).map(value_at)).unwrap());
    let mut wins = 0;
    let mut losses = 0;
    for (key, deck) in (-3..).zip(
        decks
            .into_iter()
            .chain((0..40).map(|seed| Deck::shuffled(52, seed).unwrap())),
    ) {
        for (swaps, flips) in TARGETS
            .map(|(swaps, flips, _)| (swaps, flips))
            .into_iter()
            .chain([(1, 14), (2, 10)])
        {
            let rules = Rules::nearest(52, swaps, flips);
            let Search { found, tried, .. } = search(&deck, rules, key);
            assert_eq!(
                targets_found(&deck, rules, [key; 2]),
                found,
                "{rules:?} {deck:?}"
            );
            assert!(tried <= MOST_HEADERS);
            if found == 52 {
                wins += 1;
            } else {
                losses += 1;
            }
        }
    }
    assert!(wins > 200 && losses > 20, "{wins} {losses}");
}

#[test]
fn players_with_different_keys_do_not_understand_each_other() {
    let lost = |&seed: &u64| {
        targets_found(
            &Deck::shuffled(52, seed).unwrap(),
            Rules::nearest(52, 1, 20),
            [1, 2],
        ) < 52
    };
    assert!((0..20).filter(lost).count() > 15);
}

#[test]
fn a_codebook_gives_each_other_card_its_own_place_outside_the_header() {
    for (seed, size) in (0..200).zip((1..=8).cycle()) {
        let deck = Deck::shuffled(10, seed).unwrap();
        let codebook = CodebookGenerator::new(10, size, 0).codebook(&deck.cards()[..size]);
        let mut places: Vec<_> = deck
            .cards()
            .iter()
            .map(|&card| codebook.place(card).map(Position::index))
            .collect();
        places[size..].sort();
        assert!(
            places
                .into_iter()
                .eq((0..10).map(|place| (place >= size).then_some(place)))
        );
    }
}

#[test]
fn where_cycles_are_guaranteed_it_plays_them() {
    let deck = Deck::shuffled(52, 169).unwrap();
    for rules in pairs(52).filter(|rules| rules.guaranteed()) {
        assert_eq!(
            SignalStrategy::new(rules, 5).plan(&deck, rules, rules.swaps()),
            CycleStrategy.plan(&deck, rules, rules.swaps())
        );
    }
}

#[test]
fn in_small_decks_no_key_does_worse_than_cycles() {
    let mut with_a_header = 0;
    for rules in (2..=14)
        .flat_map(pairs)
        .filter(|&rules| header_size(rules) > 0)
    {
        with_a_header += 1;
        for key in 0..4 {
            let is_won = |&seed: &u64| {
                search(&Deck::shuffled(rules.cards(), seed).unwrap(), rules, key).found
                    == rules.cards()
            };
            assert!(
                (0..4000).filter(is_won).count() as f64 >= 4000.0 * Chance::of(rules).share(),
                "{rules:?}, key {key}"
            );
        }
    }
    assert!(with_a_header > 0);
}

#[test]
fn measured_shares_match_the_expectation_that_picks_the_header() {
    for (swaps, flips, target) in TARGETS {
        let rules = Rules::nearest(52, swaps, flips);
        let expected = 1.0 - expected_loss(rules, header_size(rules));
        let decks = 2000.0;
        let spread = 4.0 * (expected * (1.0 - expected) / decks).sqrt() + 1.0 / decks;
        assert!(
            expected >= target && (share(rules, 2000) - expected).abs() < spread,
            "{rules:?}: {expected}"
        );
    }
}

/// Links replay these moves. If this fails, fix the code and never the expectation.
#[test]
fn pinned_headers_and_moves_are_the_same_for_ever() {
    assert_eq!(
        TARGETS.map(|(swaps, flips, _)| header_size(Rules::nearest(52, swaps, flips))),
        [4, 3, 3, 2, 2, 1]
    );
    let sizes = (2..=100)
        .step_by(7)
        .chain([52])
        .flat_map(pairs)
        .map(header_size);
    assert_eq!(
        sizes.fold(0_u64, |sum, size| sum
            .wrapping_mul(31)
            .wrapping_add(size as u64)),
        7_175_204_252_547_254_460
    );

    let moves = |game: &Game| {
        game.moves()
            .iter()
            .map(Move::to_string)
            .collect::<Vec<_>>()
            .join(",")
    };
    let players = Players {
        strategy: STRATEGY,
        key: -5,
        ..Players::default()
    };
    let setup = Setup::seeded(Rules::nearest(52, 1, 20), 7).with_target(Card::new(17));
    assert_eq!(
        moves(&Game::new(setup.with_players(players), &[])),
        "s0-50,done,f0,f1,f2,f3,f31,f11,f37,f49,f24,f40,f43,f30,f29,f42,f21,f25,f33,f50,f14,f9"
    );
    let players = Players { key: 0, ..players };
    assert_eq!(
        moves(&Game::new(
            Setup::seeded(Rules::nearest(52, 3, 9), 3).with_players(players),
            &[]
        )),
        "s0-2,s27-29,s3-41,done,f0,f2,f8,f40,f15,f41,f44,f7,f26"
    );
}
