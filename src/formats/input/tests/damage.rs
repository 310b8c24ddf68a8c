//! A deck with one damaged entry is refused or reads the same, and is never another deck.

use super::*;

/// `positions` are written as the cards are numbered.
fn layouts(cards: &[String], positions: &[String]) -> Vec<String> {
    let pairs = |write: fn(&str, &str) -> String, separator| {
        joined(
            positions
                .iter()
                .zip(cards)
                .map(|(at, card)| write(at, card)),
            separator,
        )
    };
    let (row, column) = (cards.join(" "), cards.join("\n"));
    let (first, rest) = (&cards[0], cards[1..].join(" "));
    let (list, upper) = (cards.join(", "), positions.join(" "));
    let (left, right) = cards.split_at(cards.len() / 2 - 1);
    vec![
        format!("{first}\n{rest}"),
        format!("Monday\n{column}"),
        format!("deck: {row}"),
        format!("deck {row}"),
        format!("deck = [{}]", cards.join(",\n")),
        format!("({}) [{list}]", cards.len()),
        format!("[1] {row}"),
        format!("> {}", cards.join("\n> ")),
        format!("- {}", cards.join("\n- ")),
        format!("({})\n({})", left.join(" "), right.join(" ")),
        format!("{upper}\n{row}"),
        format!("position {upper}\ncard {row}"),
        format!("{{{}}}", pairs(|at, card| format!("{at}: {card}"), ", ")),
        pairs(|at, card| format!("{at} → {card}"), "\n"),
        pairs(|at, card| format!("{at}) {card}"), "\n"),
        format!(
            "card,position\n{}",
            pairs(|at, card| format!("{card},{at}"), "\n")
        ),
        format!("card\n{column}"),
        pairs(
            |at, card| format!(r#"{{"position": {at}, "card": "{card}"}}"#),
            ",\n",
        ),
        row,
        column,
    ]
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn one_damaged_entry_never_makes_another_deck(
        size in prop_oneof![4..9_usize, Just(52)],
        seed: u64,
        (is_named, lowest) in (any::<bool>(), 0..=1_usize),
        // The ends are where a title or a footnote could hide a card.
        entry in prop_oneof![Just(0), Just(usize::MAX), 0..52_usize],
        is_position in prop::bool::weighted(0.2),
        (at, removed, added) in (0..3_usize, 0..=1_usize, "[A-Za-z0-9?#!é♥]?"),
    ) {
        let mut cards: Vec<String> = if is_named {
            let pack = Deck::shuffled(52, seed).unwrap();
            pack.cards()[..size].iter().map(|&card| Face::of(card).unwrap().to_string()).collect()
        } else {
            let deck = Deck::shuffled(size, seed).unwrap();
            deck.cards().iter().map(|card| (card.value() + lowest).to_string()).collect()
        };
        let mut positions: Vec<String> = (lowest..lowest + size).map(|at| at.to_string()).collect();
        let intact = layouts(&cards, &positions);

        let word = &mut if is_position { &mut positions } else { &mut cards }[entry.min(size - 1)];
        word.replace_range(at.min(word.len())..(at + removed).min(word.len()), &added);
        // No reader could notice an entry that has gone, or has become another of its kind.
        let kind = Item::parse(word).map(|item| matches!(item, Item::Name(_)));
        if word.is_empty() || kind == Some(is_named && !is_position) {
            return Ok(());
        }
        for (intact, damaged) in intact.iter().zip(layouts(&cards, &positions)) {
            let deck = read(intact).map(|reading| reading.deck);
            let is_in_doubt = matches!(deck, Err(InputError::At(_, Fault::CardOrCount)));
            prop_assert!(deck.is_ok() || is_in_doubt, "{}: {}", intact, said(intact));
            if let Ok(reading) = read(&damaged) {
                prop_assert_eq!(Ok(reading.deck), deck, "{}", damaged);
            }
        }
    }
}
