//! Some words can't be cards, and so may be skipped.

use super::Item;
use super::spelling::{is_among, is_part_of_name};

/// These stand in a list for a card that is not known, or that this pack doesn't have.
const PLACEHOLDERS: &str = "nan null none joker #n/a #ref! #value!";

/// A word is prose if it has letters, and yet is no card nor part of one.
pub fn is_prose(word: &str) -> bool {
    word.contains(char::is_alphabetic)
        && Item::parse(word).is_none()
        && !is_part_of_name(word)
        && !is_among(word, "of")
        && !is_among(word, PLACEHOLDERS)
}

/// A title needs a date, or a word that is too long for a card's short name. One sign of Korean or
/// Chinese, which takes three bytes, is long enough.
pub fn is_title_word(word: &str) -> bool {
    let letters = || word.matches(char::is_alphabetic);
    let is_long = letters().count() >= 3 && !word.starts_with(char::is_numeric);
    is_date(word) || (is_prose(word) && (is_long || letters().any(|letter| letter.len() >= 3)))
}

pub fn is_date(word: &str) -> bool {
    word.matches(char::is_numeric).count() >= 4 && word.matches(['-', '/', '.']).count() == 2
}
