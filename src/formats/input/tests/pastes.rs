//! These texts are what programs print, and what people write in their notes.

use super::*;

const DECK: [usize; 4] = [2, 0, 3, 1];

#[test]
fn python() {
    assert_read_as(
        &DECK,
        &[
            "(2, 0, 3, 1)",
            "a = [2, 0, 3, 1]",
            "deck: list[int] = [2, 0, 3, 1]",
            "deck = [2, 0, 3, 1]  # the deck that failed on try 4",
            "deck = [\n    2, 0,  # left\n    # then the right half\n    3, 1,\n]",
            ">>> deck = [2, 0,\n...         3, 1]\n>>> ",
            ">>> deck = [0, 1, 2, 3]\n>>> shuffle(deck)\n>>> deck\n[2, 0, 3, 1]\n>>> exit()",
            "In [4]: sample(range(4), 4)\nOut[4]: [2, 0, 3, 1]\n\nIn [5]: ",
            "{0: 2, 1: 0, 2: 3, 3: 1}",
            "{3:1,0:2,2:3,1:0}",
            "[(0, 2), (1, 0), (2, 3), (3, 1)]",
            "[(2,), (0,), (3,), (1,)]",
            "[[2, 0], [3, 1]]",
        ],
    );
}

#[test]
fn numpy_and_pandas() {
    assert_read_as(
        &DECK,
        &[
            "array([2, 0, 3, 1])",
            "array([2, 0,\n       3, 1], dtype=int32)",
            "array([2, 0, 3, 1],\n      dtype=int32)",
            "deck = np.array([2, 0, 3, 1])",
            "array([[2, 0],\n       [3, 1]])",
            "[2. 0. 3. 1.]",
            "[np.int64(2), np.int64(0), np.int64(3), np.int64(1)]",
            "array(['9H', '2C', 'KS', '4D'], dtype='<U2')",
            "0    2\n1    0\n2    3\n3    1\ndtype: int64",
            "0    2\n1    0\n2    3\n3    1\nName: card, dtype: int64",
            "   0\n0  2\n1  0\n2  3\n3  1",
            "   card\n0  2\n1  0\n2  3\n3  1",
            "   card\n2  9H\n0  2C\n3  KS\n1  4D",
            "   position  card\n0  1  3\n1  2  1\n2  3  4\n3  4  2\n\n[4 rows x 2 columns]",
            ",card\n0,2\n1,0\n2,3\n3,1",
            ",0\n0,2\n1,0\n2,3\n3,1",
            ",card,position\n0,0,1\n1,1,3\n2,2,0\n3,3,2",
        ],
    );
}

#[test]
fn r() {
    assert_read_as(
        &DECK,
        &[
            "[1] 3 1 4 2",
            "> set.seed(5)\n> sample(4)\n[1] 3 1 4\n[4] 2\n> ",
            "## [1] 3 1 4 2",
            "deck <- c(3, 1, 4, 2)",
            "c(3L, 1L, 4L, 2L)",
        ],
    );
}

#[test]
fn javascript() {
    assert_read_as(
        &DECK,
        &[
            "(4) [2, 0, 3, 1]",
            "▶ (4) [2, 0, 3, 1]",
            "Array(4) [ 2, 0, 3, 1 ]",
            "Uint8Array(4) [\n  2, 0,\n  3, 1\n]",
            "> const deck = [2, 0, 3, 1];\nundefined",
            "(4) [2, 0, 3, 1]\n0: 2\n1: 0\n2: 3\n3: 1\nlength: 4\n[[Prototype]]: Array(0)",
            "{\n  \"deck\": [\n    2,\n    0,\n    3,\n    1\n  ]\n}",
            r#"[{"card":0,"position":1},{"card":1,"position":3},{"card":2,"position":0},{"card":3,"position":2}]"#,
            "┌─────────┬────────┐\n│ (index) │ Values │\n├─────────┼────────┤\n│ 0 │ 2 │\n│ 1 │ 0 │\n│ 2 │ 3 │\n│ 3 │ 1 │\n└─────────┴────────┘",
        ],
    );
}

#[test]
fn notes() {
    assert_read_as(
        &DECK,
        &[
            "deck 2 0 3 1",
            "my own shuffled deck today 2 0 3 1",
            "> 2 0\n> 3 1",
            "> 9H 2C\nKS 4D",
            "- 9H\n- 2C\n- KS\n- 4D",
            "• 2\n• 0\n• 3\n• 1",
            "* **9H**\n* 2C\n* KS\n* 4D",
            "9H, 2C, KS and 4D.",
            "1. 9H 2. 2C 3. KS 4. 4D",
            "0 → 2, 1 → 0, 2 → 3, 3 → 1",
            "Nine of Hearts\ntwo of clubs\nKING OF SPADES\n4 of Diamonds.",
            "1. Nine of Hearts\n2. Two of Clubs\n3. King of Spades\n4. Four of Diamonds",
            "9 ♥ 2 ♣ K ♠ 4 ♦",
            "♥ 9 ♣ 2 ♠ K ♦ 4",
            "하트 9, 클로버2, 스페이드 킹, 다이아 4",
            "🂹🃒 🂮🃄",
        ],
    );
}

#[test]
fn a_list_that_was_not_copied_whole_is_refused() {
    assert_refused(&[
        ("(4) [2, 0, 1]", "counts 4 cards here, but has 3"),
        ("(200) [2, 0, 1, …]", "the dots stand for cards"),
        ("array([0, 1, ..., 2, 3])", "the dots stand for cards"),
        ("0  1\n1  0\n..  ..\n9  2", "Line 3: the dots"),
        ("[1] 3 1\n[5] 4 2", "Line 2: the input counts 4 cards here"),
    ]);
}

#[test]
fn the_largest_input_is_refused_whatever_it_repeats() {
    for part in [
        "0 ", "0\n", "(0)", "(0 1)", "0:", "a\n", "a,", "a 0\n", "9H (", "> a\n",
    ] {
        assert!(read(&part.repeat(MOST_BYTES / part.len())).is_err());
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_deck_reads_back_from_r_and_from_a_browser(cards in 2..=120_usize, seed: u64, width in 1..30_usize) {
        let deck = Deck::shuffled(cards, seed).unwrap();
        let line = |(index, cards): (usize, &[Card])| {
            format!("[{}] {}", 1 + index * width, joined(cards.iter().map(|card| card.value() + 1), " "))
        };
        let from_r = joined(deck.cards().chunks(width).enumerate().map(line), "\n");
        let from_browser = format!("({cards}) [{}]", joined(deck.cards(), ", "));
        for text in [from_r, from_browser] {
            prop_assert_eq!(&read(&text).unwrap().deck, &deck, "{}", text);
        }
    }
}
