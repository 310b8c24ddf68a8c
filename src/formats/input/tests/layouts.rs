//! The same numbers are another deck when they are laid out as cycles or in columns.

use super::*;

#[test]
fn cycles_are_read_as_cycles() {
    let texts = [
        "(0 3)(1 4 2)",
        "(1 4), (2 5 3)",
        "(3 0)\n(4 2 1)",
        "p = (1,4)(2,5,3)",
        "[(1,4),(2,5,3)]",
        "[[0, 3], [1, 4, 2]]",
        "[[1, 4, 2], [0, 3]]",
        "Permutation(0, 3)(1, 4, 2)",
        "(AH 4H)(2H 5H 3H)",
    ];
    assert_read_as(&[3, 4, 1, 0, 2], &texts);
    assert!(
        texts
            .iter()
            .all(|text| said(text).contains("Read the brackets as cycles"))
    );
    assert_read_as(
        &[1, 0, 3, 2],
        &["[(0, 1), (2, 3)]", "cycles = [[0, 1], [2, 3]]"],
    );
    assert_read_as(&[2, 1, 0], &["(0 2)(1)", "[[0, 2], [1]]"]);
    assert_read_as(&[2, 0, 1], &["Permutation(0, 2, 1)", "cycle: (0 2 1)"]);
}

#[test]
fn rows_in_brackets_stay_rows_and_say_so() {
    assert_read_as(
        &[2, 0, 1],
        &[
            "(2, 0, 1)",
            "(2 0 1)",
            "Permutation([2, 0, 1])",
            "One cycle\n[2, 0, 1]",
        ],
    );
    assert_read_as(&[2, 0, 4, 3, 1], &["[[2, 0], [4, 3], [1]]"]);
    for text in ["(2 0 1)", "{{2, 0}, {1, 3}}"] {
        assert!(said(text).contains("not as cycles"), "{text}");
    }
}

#[test]
fn cycles_that_are_in_doubt_are_refused_as_cycles() {
    assert_refused(&[
        ("(1 3)(2 5)", "cycle notation, but it leaves out 4"),
        ("(1 3 5)", "5 at position 2 is out of range"),
        ("[[2, 3], [4, 5, 6]]", "cycle notation, but it leaves out 1"),
        ("(0 1)(1 2)", "cycle notation, but 1 appears twice"),
        ("(1 3 5), (2 4), 6", "“6” is outside the brackets"),
        ("[2, 0, 3(, 1]", "the bracket before “2” is never closed"),
        (
            "(Class: 7C\n9H 2S",
            "the bracket before “Class” is never closed",
        ),
        ("\u{1B}[32m9H\u{1B}[0m 2S", "a terminal’s colour codes"),
        ("[2, 0, 1,", "the bracket before “2” is never closed"),
        ("0 → 2 → 1", "cycle notation"),
    ]);
}

#[test]
fn headings_say_which_column_is_which() {
    assert_read_as(
        &[2, 0, 3, 1],
        &[
            "card,position\n1,2\n2,4\n3,1\n4,3",
            "Card no.;Position in row\n1;2\n2;4\n3;1\n4;3",
            "value\tindex\n2\t0\n0\t1\n3\t2\n1\t3",
            "카드,자리\n0,1\n1,3\n2,0\n3,2",
            "card position\n0 1\n1 3\n2 0\n3 2",
            "Year 9,,\n,,\nposition,value,note\n3,1,\n0,2,\"top, 4 left\"\n1,0,\n2,3,bent\nTotal,6,\nFrom the second lesson,,",
            "sep=;\nposition;value\n0;2,0\n1;0,0\n2;3,0\n3;1,0",
            "| Card | Place |\n|:--|--:|\n| 2C | 2 |\n| 4D | 4 |\n| 9H | 1 |\n| KS | 3 |",
            "suit,rank\nhearts,9\nclubs,2\nspades,King\nD,4",
            "card,comment\n9H,top\n2C,\nKS,torn\n4D,",
            "position\t0\t1\t2\t3\nvalue\t2\t0\t3\t1",
            "Monday\ncard: 1, 2, 3, 4\nposition: 2, 4, 1, 3",
            "0 1 2 3\n2 0 3 1",
            "2C 2\n4D 4\n9H 1\nKS 3",
            "Shuffled, my deck\n2\n0\n3\n1",
            "My deck, shuffled\n2, 0\n3, 1",
        ],
    );
    for note in ["Total,1", "From lesson 2"] {
        let said = said(&format!("position,card\n0,1\n1,0\n{note}"));
        assert!(said.ends_with(&format!("Skipped notes such as “{note}”.")));
    }
    let said = said("card,place\n1,2\n2,1");
    assert!(said.ends_with("the cards are “card”, and their positions are “place”."));
}

#[test]
fn a_sheet_with_holes_or_unclear_columns_is_refused() {
    assert_refused(&[
        ("position,value\n0,\n1,\n2,", "“value” cell beside"),
        ("position\tcard\n1\n2\n3", "“card” cell beside"),
        ("position value\n0\n1\n2", "only positions"),
        ("value;no\n;1\n;2\n;3", "“value” cell beside"),
        ("card,position\n1,\n2,\n3,", "“position” cell beside"),
        ("position\t0\t1\t2\nvalue\t\t\t", "Line 2: “value”"),
        (
            "position,value\n0,\n1,\n2,3",
            "Line 2: the “value” cell beside “0” is empty",
        ),
        (
            "position 0 1 2\nvalue 1 0",
            "Line 1: the “value” cell beside “2” is empty",
        ),
        (
            "position,value\n0,1\n0,2\n2,0",
            "Line 3: the positions must be each of 0 to 2 once",
        ),
        (
            "position,value\n1,2\n2,2\n3,3",
            "card 2 appears at positions 1 and 2",
        ),
        ("position,value\n,2\n,0\n,1", "“position” cell beside"),
        (
            "position,value\n0,1\n1,0\n2,2,7",
            "Line 4: “7” is in a column that has no heading",
        ),
        (
            "position,value\nn/a,1\n1,0",
            "Line 2: the positions must be each of 0 to 1 once, and “n/a”",
        ),
        ("card,where\n1,2\n2,3\n3,1", "which column holds the cards"),
        (
            "card,postion\n2,3\n3,1\n1,2",
            "which column holds the cards",
        ),
        ("My deck\n2C 9H\nKS 9H", "which column holds the cards"),
        ("card where\n0 1\n1 2\n2 0", "which column holds the cards"),
        ("2,0\n0,1\n1,2", "which column holds the cards"),
    ]);
}

#[test]
fn a_lone_column_of_positions_is_no_row() {
    for heading in [
        "position",
        "Position,,",
        "card position",
        "Slot in the row",
        "order",
        "index",
        "자리",
    ] {
        for cells in ["0\n1\n2", "2\n0\n1"] {
            assert!(read(&format!("{heading}\n{cells}")).is_err(), "{heading}");
        }
    }
    assert_refused(&[
        (
            "position\n2\n0\n1",
            "“position” says that these are only positions",
        ),
        ("positions = [2, 0, 1]", "only positions"),
    ]);
    assert_read_as(&[2, 0, 1], &["card order\n2\n0\n1", "order = [2, 0, 1]"]);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_deck_reads_back_from_its_cycles(
        cards in 2..=100_usize,
        seed: u64,
        lowest in 0..=1_usize,
        inside in "( |,|, )",
        between in "(| |, |\n)",
    ) {
        let deck = Deck::shuffled(cards, seed).unwrap();
        let cycles = deck.cycles();
        // One cycle alone is a tuple, and so are cards that all stay in place.
        prop_assume!(cycles.len() > 1 && cycles.len() < cards);
        let written = cycles.iter().map(|cycle| {
            let numbers = cycle.positions().iter().map(|position| position.index() + lowest);
            format!("({})", joined(numbers, &inside))
        });
        let text = joined(written, &between);
        prop_assert_eq!(read(&text).unwrap().deck, deck, "{}", text);
    }

    #[test]
    fn any_sheet_reads_back_in_any_order(
        cards in 2..=100_usize,
        (seed, order_seed) in any::<(u64, u64)>(),
        (first_position, first_card) in (0..=1_usize, 0..=1_usize),
        (has_cards_first, is_sideways) in any::<(bool, bool)>(),
        delimiter in "(,|;|\t| |, )",
    ) {
        let deck = Deck::shuffled(cards, seed).unwrap();
        let mut rows = vec![["Position".to_owned(), "Value".to_owned()]];
        for &card in Deck::shuffled(cards, order_seed).unwrap().cards() {
            let numbers = [card.value() + first_position, deck[card.home()].value() + first_card];
            rows.push(numbers.map(|number| number.to_string()));
        }
        if has_cards_first {
            rows.iter_mut().for_each(|row| row.reverse());
        }
        let text = if is_sideways {
            joined([0, 1].map(|side| joined(rows.iter().map(|row| &row[side]), &delimiter)), "\n")
        } else {
            joined(rows.iter().map(|row| row.join(&delimiter)), "\n")
        };
        prop_assert_eq!(read(&text).unwrap().deck, deck, "{}", text);
    }
}
