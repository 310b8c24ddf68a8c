//! The words that can't be cards.

use super::Item;
use super::spelling::{is_among, is_part_of_name};

/// These stand in a list for a card that is not known, or that this pack doesn't have.
const PLACEHOLDERS: &str = "nan null none joker #n/a #ref! #value!";

/// Says whether `word` has letters, and yet is no card nor part of one.
pub fn is_prose(word: &str) -> bool {
    word.contains(char::is_alphabetic)
        && Item::parse(word).is_none()
        && !is_part_of_name(word)
        && !is_among(word, "of")
        && !is_among(word, PLACEHOLDERS)
}

/// A title needs a word that is too long for a card's short name, or a date.
pub fn is_title_word(word: &str) -> bool {
    let count = |is_counted: fn(char) -> bool| word.matches(is_counted).count();
    let is_long = count(char::is_alphabetic) >= 3 && !word.starts_with(char::is_numeric);
    let has_syllable_sign = count(|sign| sign.is_alphabetic() && sign.len_utf8() > 2) > 0;
    let is_date = count(char::is_numeric) >= 4 && count(|sign| "-/.".contains(sign)) == 2;
    is_date || (is_prose(word) && (is_long || has_syllable_sign))
}
