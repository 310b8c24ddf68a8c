//! A title is skipped, and a card never is.

use super::*;

#[test]
fn a_title_may_have_numbers_and_cards_in_it() {
    for title in [
        "Deck 4",
        "Monday 14:30",
        "2026-12-26",
        "3학년 2반",
        "4 cards",
        "n = 4",
        "card order",
        "2nd try",
        "Round: 2",
        "2026 (spring)",
        "Shuffled 26 Dec 2026 14:30",
        "# Deck 4, top first",
    ] {
        for cards in ["2\n0\n3\n1", "1. 2\n2. 0\n3. 3\n4. 1", "9H\n2H\nKH\n5H"] {
            let text = format!("{title}\n{cards}");
            assert_eq!(values(&text), [2, 0, 3, 1], "{text:?}");
            assert!(said(&text).contains("Skipped the title"), "{text:?}");
        }
    }
}

#[test]
fn a_first_card_with_a_note_or_a_long_label_is_kept() {
    assert_read_as(
        &[3, 0, 2, 1],
        &[
            "KS (top)\n2C\n9H\n4D (at the bottom)",
            "3 (top)\n0\n2\n1",
            "deck = [3,\n 0,\n 2,\n 1]",
            "3 # top card\n0\n2\n1",
            "my well shuffled deck: KS 2C 9H 4D",
        ],
    );
    assert!(said("KS (top)\n2C").ends_with("Skipped notes such as “top”."));
}

#[test]
fn a_first_card_that_could_pass_for_a_title_is_refused() {
    for first in [
        "H",
        "9",
        "9HH",
        "QHH",
        "10HH",
        "9H?",
        "9H3C",
        "- 9HH",
        "9HH (top)",
        "9H top",
        "9H <- top",
        "top card: 9H",
        "deck: 9H",
        "deck: QHH",
        "Nine of Harts",
        "Nien of Hearts",
        "Nine Harts",
        "Queen",
        "Joker",
        "🃏",
    ] {
        let said = said(&format!("{first}\n2C\nKS\n4D"));
        assert!(said.starts_with("Line 1: “"), "{first}: {said}");
    }
    assert_refused(&[
        ("3 top\n0\n2\n1", "“3 top” could be a title or a card"),
        ("top: 0\n3\n2\n1", "“top: 0” could be a title or a card"),
        ("card\nNaN\n0\n1", "Line 2: “NaN”"),
        ("my deck 9H top 2C KS", "“top”"),
        ("9HH 2C KS", "“9HH”"),
        ("deck 9HH 2C KS", "9HH"),
        ("deck: 9HH 2C KS", "9HH"),
        ("['9HH', '2C', 'KS']", "“9HH”"),
        (
            "Nine of Harts, Two of Clubs, King of Spades",
            "Nine of Harts",
        ),
    ]);
}

#[test]
fn a_title_that_could_be_a_name_is_skipped_where_no_name_could_be_missing() {
    let pack = joined(Pack::FULL.faces(), "\n");
    for title in ["Class 7C", "As dealt", "The hearts", "Deck of hearts"] {
        assert_eq!(values(&format!("{title}\n{pack}")).len(), 52);
        assert_eq!(values(&format!("{title}\n2 0 1")), [2, 0, 1]);
        assert_refused(&[(&format!("{title}\n2H 3H"), "could be a title or a card")]);
    }
}

#[test]
fn a_full_pack_never_loses_its_first_card_to_a_title() {
    let rest = joined(Pack::FULL.faces().skip(1), " ");
    for first in ["C", "A", "junk", "AceofClubs", "클러버 A"] {
        assert_refused(&[(&format!("{first}\n{rest}"), "Line 1: “")]);
    }
    assert_eq!(values(&format!("My deck\n{rest}")).len(), 51);
}
