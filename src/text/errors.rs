//! Fouls, and what is wrong with a deck, rules or a link.

use super::message::Argument::Outside;
use super::{Catalogue, Message, message};
use crate::trick::formats::input::Notation;
use crate::trick::formats::link::LinkError;
use crate::trick::{DECK_SIZES, DeckError, Foul, ROW_SIZES, RulesError, SetupError};
use std::fmt;

impl From<&Foul> for Message {
    fn from(foul: &Foul) -> Self {
        match *foul {
            Foul::SwapLimit(a, b) => message!("foul-swap-limit", a, b),
            Foul::FlipLimit(position) => message!("foul-flip-limit", position),
            Foul::InvalidSwap(a, b) => message!("foul-invalid-swap", a = Outside(a), b = Outside(b)),
            Foul::InvalidFlip(position) => message!("foul-invalid-flip", position = Outside(position)),
            Foul::OutOfTurn(attempt) => message!("foul-out-of-turn", attempt = attempt.to_string()),
        }
    }
}

impl From<&RulesError> for Message {
    fn from(error: &RulesError) -> Self {
        match *error {
            RulesError::Cards(cards) => message!("deck-size", cards, most = *DECK_SIZES.end()),
            RulesError::Swaps(swaps) => message!("rules-swaps", swaps),
            RulesError::Flips(flips) => message!("rules-flips", flips),
        }
    }
}

impl From<&SetupError> for Message {
    fn from(error: &SetupError) -> Self {
        match *error {
            SetupError::DeckSize(cards) => message!("setup-deck-size", cards),
            SetupError::Target(card) => message!("setup-target", card),
        }
    }
}

impl From<&DeckError> for Message {
    fn from(error: &DeckError) -> Self {
        deck_error(error, &Notation::FromZero)
    }
}

/// Names the cards as the person wrote them.
pub fn deck_error(error: &DeckError, notation: &Notation) -> Message {
    match *error {
        DeckError::Size(cards) => message!("deck-size", cards, most = *DECK_SIZES.end()),
        DeckError::OutOfRange { value, position, cards, missing } => {
            let lowest = usize::from(*notation == Notation::FromOne);
            message!(
                "deck-out-of-range",
                value = value.saturating_add(lowest as i64),
                position,
                cards,
                lowest,
                highest = lowest + cards - 1,
                missing = notation.spell(missing),
            )
        }
        DeckError::Repeated { card, positions: [a, b], missing } => {
            message!("deck-repeated", card = notation.spell(card), a, b, missing = notation.spell(missing))
        }
    }
}

impl From<&LinkError> for Message {
    fn from(error: &LinkError) -> Self {
        let in_deck = |cause: Message| message!("link-deck", cause);
        match error {
            LinkError::TooLong => message!("link-too-long"),
            LinkError::UnknownPage(page) => message!("link-unknown-page", page),
            LinkError::NotInRange { key, value, least, most } => {
                message!("link-not-in-range", key = *key, value, least = least.to_string(), most = most.to_string())
            }
            LinkError::NotAChoice { key, value, choices } => message!("link-not-a-choice", key = *key, value, choices),
            LinkError::Repeated(key) => message!("link-repeated", key = *key),
            LinkError::Contradiction(one, other) => message!("link-contradiction", one = *one, other = *other),
            LinkError::NotACard(word) => in_deck(message!("deck-not-a-number", word)),
            LinkError::DeckSize(cards) => in_deck(message!("deck-size", cards = *cards, most = *ROW_SIZES.end())),
            LinkError::Deck(error) => in_deck(error.into()),
            LinkError::NotAMove(word) => message!("link-not-a-move", word),
            LinkError::NotPlayable { count, word } => message!("link-not-playable", count = *count, word),
        }
    }
}

/// The library's errors print in English, in the same words as the page uses.
macro_rules! std_error {
    ($($error:ty),*) => {$(
        impl fmt::Display for $error {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(&Catalogue::english().say(&self.into()))
            }
        }

        impl std::error::Error for $error {}
    )*};
}

std_error!(DeckError, Foul, RulesError, SetupError);
