//! The cycle strategy is checked against brute force, and over the task's whole range of S and T.

use card_trick::{
    Card, CycleStrategy, Deck, FirstPlayer, Move, Outcome, Position, Referee, Rules, SecondPlayer,
};
use std::collections::HashMap;

/// This plays the solver's swaps and then every target through the referee. It counts the swaps and the targets found.
fn play(deck: &Deck, rules: Rules) -> (usize, usize) {
    let solver = CycleStrategy::new();
    let plan = solver.plan(deck, rules, rules.swaps());
    let is_found = |&target: &Card| {
        let mut referee = Referee::new(rules, deck.clone(), target).unwrap();
        for next in plan.iter().map(|&swap| swap.into()).chain([Move::Done]) {
            referee.apply(next).unwrap();
        }
        while let Some(flip) = solver.next_flip(rules, target, referee.seen()) {
            referee.apply(flip.into()).unwrap();
        }
        referee.outcome() == Some(Outcome::Won)
    };
    (
        plan.len(),
        deck.cards()
            .iter()
            .filter(|target| is_found(target))
            .count(),
    )
}

fn orders(cards: usize) -> Vec<Vec<usize>> {
    (0..cards).fold(vec![vec![]], |shorter, card| {
        let insert = |order: &Vec<usize>, at| [&order[..at], &[card], &order[at..]].concat();
        shorter
            .iter()
            .flat_map(|order| (0..=card).map(move |at| insert(order, at)))
            .collect()
    })
}

fn deck(order: &[usize]) -> Deck {
    Deck::new(order.iter().map(|&value| value as i64)).unwrap()
}

/// This makes a deck of cycles with these lengths.
fn with_cycles(lengths: &[usize]) -> Deck {
    let mut order = Vec::new();
    for &length in lengths {
        let start = order.len();
        order.extend((1..=length).map(|step| start + step % length));
    }
    deck(&order)
}

fn lengths_after_plan(mut deck: Deck, rules: Rules) -> Vec<usize> {
    for swap in CycleStrategy::new().plan(&deck, rules, rules.swaps()) {
        let (a, b) = swap.positions();
        deck.swap(a, b);
    }
    let mut lengths: Vec<usize> = deck.cycles().iter().map(|cycle| cycle.length()).collect();
    lengths.sort();
    lengths
}

/// The brute force knows nothing of cycles: it tries every swap, and every hunt flip by flip.
#[test]
fn no_swaps_do_better_on_any_deck_of_up_to_eight_cards() {
    for cards in 2..=8 {
        let orders = orders(cards);
        let index: HashMap<&[usize], usize> = orders.iter().map(Vec::as_slice).zip(0..).collect();
        let pairs: Vec<(usize, usize)> = (0..cards)
            .flat_map(|a| (0..a).map(move |b| (a, b)))
            .collect();
        let swapped = |order: &Vec<usize>, (a, b)| {
            let mut order = order.clone();
            order.swap(a, b);
            index[order.as_slice()]
        };
        let neighbours: Vec<Vec<usize>> = orders
            .iter()
            .map(|order| pairs.iter().map(|&pair| swapped(order, pair)).collect())
            .collect();
        let decks: Vec<Deck> = orders.iter().map(|order| deck(order)).collect();

        for flips in 1..=cards {
            let findable = |order: &Vec<usize>| {
                let shown = |target: usize| {
                    std::iter::successors(Some(order[target]), |&value| Some(order[value]))
                };
                (0..cards)
                    .filter(|&target| shown(target).take(flips).any(|value| value == target))
                    .count()
            };
            let mut best: Vec<usize> = orders.iter().map(findable).collect();
            let mut fewest_swaps = vec![None; decks.len()];
            for swaps in 0..=cards {
                let rules = Rules::new(cards, swaps, flips).unwrap();
                for (number, deck) in decks.iter().enumerate() {
                    let used = if best[number] == cards {
                        *fewest_swaps[number].get_or_insert(swaps)
                    } else {
                        swaps
                    };
                    // One swap to spare shows that spare swaps stay unused; more only cost time.
                    if swaps <= used + 1 {
                        assert_eq!(
                            play(deck, rules),
                            (used, best[number]),
                            "{deck:?} {rules:?}"
                        );
                    }
                }
                assert_eq!(
                    rules.guaranteed(),
                    best.iter().all(|&found| found == cards),
                    "{rules:?}"
                );
                let improve = |(own, near): (&usize, &Vec<usize>)| {
                    near.iter().map(|&at| best[at]).fold(*own, usize::max)
                };
                best = best.iter().zip(&neighbours).map(improve).collect();
            }
        }
    }
}

#[test]
fn every_pair_of_limits_on_random_and_worst_case_decks() {
    let mut guaranteed = 0;
    for (swaps, flips) in (1..=52).flat_map(|swaps| (1..=51).map(move |flips| (swaps, flips))) {
        let rules = Rules::new(52, swaps, flips).unwrap();
        guaranteed += usize::from(rules.guaranteed());

        let (_, found) = play(&with_cycles(&[52]), rules);
        assert_eq!(
            found,
            if rules.guaranteed() {
                52
            } else {
                swaps * flips
            },
            "{rules:?}"
        );

        let mut just_too_long = vec![flips + 1; 52 / (flips + 1)];
        just_too_long.push(52 % (flips + 1));
        let seed = (swaps * 100 + flips) as u64;
        for deck in [
            with_cycles(&just_too_long),
            Deck::shuffled(52, seed).unwrap(),
            Deck::shuffled(52, !seed).unwrap(),
        ] {
            let need: usize = deck
                .cycles()
                .iter()
                .map(|cycle| cycle.length().div_ceil(flips) - 1)
                .sum();
            let (used, found) = play(&deck, rules);
            assert_eq!(
                (used, found == 52),
                (need.min(swaps), need <= swaps),
                "{deck:?} {rules:?}"
            );
            assert!(found == 52 || !rules.guaranteed());
        }
    }
    assert_eq!(guaranteed, 2492);
}

#[test]
fn pieces_are_as_even_as_possible() {
    for (length, flips) in
        (2..=60).flat_map(|length| (1..=length).map(move |flips| (length, flips)))
    {
        let pieces = lengths_after_plan(
            with_cycles(&[length]),
            Rules::new(length, length, flips).unwrap(),
        );
        assert_eq!(pieces.len(), length.div_ceil(flips));
        assert!(pieces[pieces.len() - 1] - pieces[0] <= 1, "{pieces:?}");
    }
}

#[test]
fn scarce_swaps_go_where_they_save_most_and_not_to_the_longest_cycle() {
    let rules = Rules::new(52, 1, 10).unwrap();
    assert_eq!(
        lengths_after_plan(with_cycles(&[21, 20, 11]), rules),
        [10, 10, 11, 21]
    );
}

/// Brute force can't reach these decks, so this tries every way to share the swaps among the cycles.
#[test]
fn no_sharing_of_scarce_swaps_saves_more() {
    fn most_saved(lengths: &[usize], swaps: usize, flips: usize) -> usize {
        let [length, rest @ ..] = lengths else {
            return 0;
        };
        let saved = |spent: usize| {
            if (spent + 1) * flips >= *length {
                *length
            } else {
                spent * flips
            }
        };
        (0..=swaps)
            .map(|spent| saved(spent) + most_saved(rest, swaps - spent, flips))
            .max()
            .unwrap()
    }
    for seed in 0..600 {
        let deck = Deck::shuffled(52, seed).unwrap();
        let swaps = seed as usize % 5;
        let flips = 2 + seed as usize % 13;
        let lengths: Vec<usize> = deck.cycles().iter().map(|cycle| cycle.length()).collect();
        assert_eq!(
            play(&deck, Rules::new(52, swaps, flips).unwrap()).1,
            most_saved(&lengths, swaps, flips)
        );
    }
}

#[test]
fn the_second_player_uses_flips_that_someone_else_made() {
    let seen =
        [(7, 0), (2, 3), (3, 4)].map(|(position, card)| (Position::new(position), Card::new(card)));
    let flip = CycleStrategy::new().next_flip(Rules::new(8, 0, 8).unwrap(), Card::new(2), &seen);
    assert_eq!(flip.map(|flip| flip.position()), Some(Position::new(4)));
}

/// OEIS A330858 counts the decks of 9 cards with no cycle longer than 1, 2, … 9.
#[test]
fn cycle_counts_match_the_published_ones() {
    let longest = |order: &Vec<usize>| {
        deck(order)
            .cycles()
            .iter()
            .map(|cycle| cycle.length())
            .max()
            .unwrap()
    };
    let longest: Vec<usize> = orders(9).iter().map(longest).collect();
    let counts: Vec<usize> = (1..=9)
        .map(|most| longest.iter().filter(|&&length| length <= most).count())
        .collect();
    assert_eq!(
        counts,
        [
            1, 2620, 31068, 92304, 164880, 225360, 277200, 322560, 362880
        ]
    );
}

/// Links store seeds. If this fails, fix the code and never the expectation.
#[test]
fn pinned_seeds_deal_the_same_decks_for_ever() {
    let dealt = |cards, seed| Deck::shuffled(cards, seed).unwrap();
    assert_eq!(dealt(8, 0), deck(&[0, 2, 1, 7, 6, 3, 4, 5]));
    assert_eq!(dealt(8, u64::MAX), deck(&[6, 7, 0, 4, 1, 5, 2, 3]));
    assert_eq!(
        dealt(52, 7),
        deck(&[
            47, 16, 26, 4, 43, 6, 46, 1, 5, 17, 29, 20, 21, 51, 40, 48, 39, 0, 28, 35, 13, 38, 30,
            24, 8, 15, 42, 9, 14, 45, 25, 44, 36, 41, 22, 2, 49, 12, 34, 33, 27, 3, 18, 19, 37, 11,
            31, 7, 32, 23, 10, 50
        ])
    );
}
