mod damage;
mod layouts;
mod pastes;
mod titles;

use super::task::{TASK_FLIPS, TASK_SWAPS};
use super::*;
use crate::formats::quoting::joined;
use crate::text::{Catalogue, Message, describe_reading};
use crate::trick::{Card, Deck, Face, Pack, Rules};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn values(text: &str) -> Vec<usize> {
    read(text)
        .unwrap_or_else(|_| panic!("{text:?}: {}", said(text)))
        .deck
        .cards()
        .iter()
        .map(|card| card.value())
        .collect()
}

fn said(text: &str) -> String {
    let sentences = read(text).map_or_else(
        |error| vec![Message::from(&error)],
        |reading| describe_reading(&reading),
    );
    sentences
        .iter()
        .map(|sentence| Catalogue::english().say(sentence))
        .collect::<Vec<_>>()
        .join(" ")
}

fn assert_read_as(deck: &[usize], texts: &[&str]) {
    for text in texts {
        assert_eq!(values(text), deck, "{text:?}");
    }
}

fn assert_refused(complaints: &[(&str, &str)]) {
    for (text, complaint) in complaints {
        let said = said(text);
        assert!(
            read(text).is_err() && said.contains(complaint),
            "{text:?}: {said}"
        );
    }
}

fn seeded() -> ProptestConfig {
    ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}

fn task(header: &str, edit: impl Fn(&mut Vec<String>), target: &str) -> String {
    let mut cards: Vec<String> = (0..52).map(|value| value.to_string()).collect();
    edit(&mut cards);
    format!("{header}\n{}\n{target}\n", cards.join(" "))
}

#[test]
fn decks_read_the_same_however_they_are_typed() {
    for text in [
        "2 0 3 1",
        "[2, 0, 3, 1]",
        "{2,0,3,1};",
        "2;0;3;1;;\r\n;;;\r\n",
        "\u{FEFF}2\t0\t3\t1",
        "\n\n2\r\n0\r\n\r\n3\r\n1\r\n",
        "2\u{A0}0\u{A0}3\u{202F}1",
        "\"2\",\"0\",\"3\",\"1\"",
        "2.0 0.0 3.0 1.0",
        "２ ０ ３ １",
        "Class 7b, deck 2\n2 0 3 1",
        "2E+00 0.0e+00 3.000000000000000000e+00 1",
        "```text\n2 0 3 1\n```",
        "int cards[4] = {2, 0, 3, 1};",
        "Deck: 2 0 3 1",
        "1) 3\n2) 1\n3) 4\n4) 2",
        "position,card\n0,2\n1,0\n2,3\n3,1",
        "3 1 4 2",
        "3s AS 4♠\u{FE0F} ♠2",
        "Td 2c Q♥ 10C",
    ] {
        assert_eq!(values(text), [2, 0, 3, 1], "{text:?}");
    }
}

#[test]
fn latin_1_is_read_and_text_with_nuls_is_refused() {
    let latin_1 = String::from_utf8_lossy(b"Jeu m\xE9lang\xE9\n2\xA00\xA01");
    assert_eq!(values(&latin_1), [2, 0, 1]);
    assert_refused(&[
        ("2\0 \0", "Save it as UTF-8"),
        ("PK\x03\x04\0\0\x08", "Save it as UTF-8"),
    ]);
    assert_eq!(read(&" ".repeat(MOST_BYTES + 1)), Err(InputError::TooLarge));
}

#[test]
fn an_error_spans_its_entry() {
    for (text, line, before, entry) in [
        ("０ ２\r\n\r\n１ x3", 3, "０ ２\r\n\r\n１ ", "x3"),
        ("9 ♥, 2 ♣\r9 ♥", 2, "9 ♥, 2 ♣\r", "9 ♥"),
        ("9 2C KS", 1, "", "9"),
        (">>> deck\n[0, 1, 7]", 2, ">>> deck\n[0, 1, ", "7"),
        ("card;pos\n0;1\n\"?\";0", 3, "card;pos\n0;1\n\"", "?"),
    ] {
        let Err(InputError::At(found, _)) = read(text) else {
            panic!("{text:?}: {}", said(text));
        };
        let span = before.len()..before.len() + entry.len();
        assert_eq!((found.line, found.span), (line, span), "{text:?}");
    }
}

#[test]
fn the_entries_are_listed_in_the_order_of_the_row_even_if_they_are_no_deck() {
    let listed = |text| joined(entries(text).iter().map(|entry| &entry.quoted), " ");
    assert_eq!(listed("Monday\nAS Q 2h"), "AS Q 2h");
    assert_eq!(listed("card,position\n0,1\n1,2\nx,0"), "x 0 1");
    assert_eq!(listed("(0 2)(1)"), "2 1 0");
    assert_eq!(listed(&task("1 26", |_| (), "5")), joined(0..52, " "));
}

#[test]
fn it_says_what_it_read() {
    assert_eq!(said("1 0"), "Read 2 cards numbered from 0.");
    assert_eq!(
        said("Deck 1\n2 1"),
        "Read 2 cards numbered from 1. The game counts from 0, so each value is one less. Skipped the title “Deck 1”."
    );
    assert!(said("Monday\ncard\n0\n1").ends_with("Skipped the title “Monday / card”."));
    assert_eq!(
        said("8s as 2s"),
        "Read 3 named cards and ranked them in order, from AS (0) to 8S (2). Aces are low, and the suits go clubs, diamonds, hearts, spades."
    );
    assert_eq!(
        said(&task("1 51", |_| (), "1")),
        "Read grader input: S = 1, T = 51, 52 cards and a target."
    );
}

#[test]
fn a_nearly_full_pack_is_told_what_it_lacks() {
    let without = |names: &[&str]| {
        let pack = Card::all(52)
            .filter_map(Face::of)
            .map(|face| face.to_string());
        said(&joined(
            pack.filter(|name| !names.contains(&name.as_str())),
            " ",
        ))
    };
    assert!(without(&["QS"]).ends_with(" QS is missing from a full pack."));
    assert!(without(&["QS", "3C"]).ends_with(" 3C, QS are missing from a full pack."));
    assert!(!without(&[]).contains("missing") && !said("AS 2S").contains("missing"));
}

#[test]
fn grader_input_may_have_brackets_and_labels() {
    let deck = joined(0..52, ", ");
    for text in [
        format!("[[1, 26], [{deck}], [5]]"),
        format!("S = 1\nT = 26\ndeck = [{deck}]\ntarget = 5"),
        format!(r#"{{"target": 5, "cards": [{deck}], "flips": 26, "swaps": 1}}"#),
        format!("(1, 26)\n({deck})\n5"),
    ] {
        assert!(said(&text).starts_with("Read grader input: S = 1, T = 26"));
    }
}

#[test]
fn a_bad_deck_is_refused_with_the_place_and_the_cause() {
    for (text, complaint) in [
        ("", "no cards"),
        ("My deck", "only the title “My deck”"),
        ("0", "at least 2 cards"),
        (
            "0 1\n2 1 3",
            "Line 2: card 1 appears at positions 1 and 3; 4 is missing.",
        ),
        (
            "0 1 7",
            "7 at position 2 is out of range, as 3 cards run from 0 to 2; 2 is missing",
        ),
        (
            "1 3 7",
            "7 at position 2 is out of range, as 3 cards run from 1 to 3; 2 is missing",
        ),
        ("0 1 x2 3\n4 5", "Line 1: “x2” at position 2"),
        ("1O 2\n0 1", "Line 1: “1O” is"),
        ("QX AS\n2S 3S", "Line 1: “QX” is"),
        ("0 1\nand so on", "Line 2: “so” is"),
        ("0 1.5 2", "“1.5”"),
        ("0 1.000 2", "“1.000”"),
        ("0 2 1.55e+01", "“1.55e+01”"),
        ("AS 2S 3", "“3” at position 2 has no suit"),
        ("AS 0 1", "“AS” at position 0 is a card’s name"),
        ("AS 2S as", "card “as” appears at positions 0 and 2"),
        ("4\n2 0 3 1", "Line 1: the lone 4 could be a card"),
    ] {
        assert!(said(text).contains(complaint), "{text:?}: {}", said(text));
    }
}

#[test]
fn bad_grader_input_is_refused_with_the_place_and_the_cause() {
    let twice = |cards: &mut Vec<String>| {
        cards.swap(3, 17);
        cards.swap(22, 40);
        cards[40] = "17".into();
    };
    for (text, complaint) in [
        (
            task("1 26", twice, "5"),
            "Line 2: card 17 appears at positions 3 and 40; 22 is missing.",
        ),
        (
            task("1 26", |cards| cards[30] = "3O".into(), "5"),
            "Line 2: “3O” at position 30 is",
        ),
        (
            task("1 26", |cards| cards[30] = "77".into(), "5"),
            "Line 2: 77 at position 30 is",
        ),
        (
            task("0 26", |_| (), "5"),
            "Line 1: S must be from 1 to 52 in grader input, not 0.",
        ),
        (
            task("1 52", |_| (), "5"),
            "Line 1: T must be from 1 to 51 in grader input, not 52.",
        ),
        (
            task("1 26", |_| (), "52"),
            "Line 3: the target must be from 0 to 51, not 52.",
        ),
        (
            task("1 26", |_| (), ""),
            "This has 52, so the target seems to be missing.",
        ),
        (task("1 26", |_| (), "5 6"), "This has 54."),
        (
            task("1 26", |cards| drop(cards.remove(9)), "5"),
            "This has 52, and card 9 is missing.",
        ),
    ] {
        assert!(said(&text).contains(complaint), "{}", said(&text));
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_deck_reads_back(
        cards in 2..=120_usize,
        seed: u64,
        lowest in 0..=1_usize,
        separator in "( |\t|,|, |;|\u{A0})",
        title in "(Deck [0-9]{1,2}\r\n|my shuffled cards\n\n)?",
    ) {
        let deck = Deck::shuffled(cards, seed).unwrap();
        let written: Vec<usize> = deck.cards().iter().map(|card| card.value() + lowest).collect();
        let reading = read(&format!("{title}[{}]", joined(&written, &separator))).unwrap();
        prop_assert_eq!((reading.deck, reading.task, reading.title.is_some()), (deck, None, !title.is_empty()));
    }

    #[test]
    fn any_grader_input_reads_back(
        (swaps, flips, target) in (TASK_SWAPS, TASK_FLIPS, 0..52_u16),
        seed: u64,
        separator in "( |,|\n|\r\n)",
        line_end in "( |\n|\r\n\r\n)",
    ) {
        let deck = Deck::shuffled(52, seed).unwrap();
        let text = format!("{swaps}{separator}{flips}{line_end}{}{line_end}{target}", joined(deck.cards(), &separator));
        let reading = read(&text).unwrap();
        prop_assert_eq!(reading.task, Some((Rules::new(52, swaps, flips).unwrap(), Card::new(target))));
        prop_assert_eq!(reading.deck, deck);
    }

    #[test]
    fn any_named_pack_reads_back(seed: u64, lower_case: bool) {
        let deck = Deck::shuffled(52, seed).unwrap();
        let names = joined(deck.cards().iter().filter_map(|&card| Face::of(card)), " ");
        prop_assert_eq!(read(&if lower_case { names.to_lowercase() } else { names }).unwrap().deck, deck);
    }

    #[test]
    fn anything_else_gets_a_whole_sentence(text in "([0-9]{1,20}|[0-3]|[AQT2][SH♥]|[ \n,.-]|[\\[\\](): \n\t#>]|position|card|of|\\PC){0,60}") {
        let said = said(&text);
        prop_assert!(said.ends_with('.'), "{}", said);
    }
}
