//! A notation is how a person writes their cards.

use super::spelling::{korean_face, plain};
use crate::trick::{Card, Face};

/// An item is one word that could be a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    Number(i64),
    Name(Face),
}

impl Item {
    pub(super) fn parse(word: &str) -> Option<Self> {
        let word = plain(word);
        // Spreadsheets write 17 as 1.7E+01, and NumPy as 1.700000000000000000e+01.
        if word.to_ascii_lowercase().contains("e+") {
            let number: f64 = word.parse().ok()?;
            let whole = number as i64;
            return (whole as f64 == number).then_some(Self::Number(whole));
        }
        // Spreadsheets also write 17.0, and a sentence may end on its last card. But 1.000 could
        // be a thousand.
        let word = match word.split_once('.') {
            Some((whole, "" | "0" | "00")) => whole,
            _ => &word,
        };
        // R writes an integer as 17L.
        let digits = word.strip_suffix('L').unwrap_or(word);
        let name = || Face::parse(word).or_else(|| korean_face(word));
        let number = digits.parse().ok().map(Self::Number);
        number.or_else(|| name().map(Self::Name))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notation {
    FromZero,
    FromOne,
    /// The names are in rising order, so a card's value is its index here.
    Names(Vec<Face>),
}

impl Notation {
    pub fn spell(&self, card: Card) -> String {
        match self {
            Self::FromZero => card.to_string(),
            Self::FromOne => (card.value() + 1).to_string(),
            Self::Names(faces) => faces[card.value()].to_string(),
        }
    }

    /// A name that this deck doesn't use has no value.
    pub(super) fn value(&self, item: Item) -> Option<i64> {
        Some(match (self, item) {
            (Self::FromOne, Item::Number(number)) => number.saturating_sub(1),
            (_, Item::Number(number)) => number,
            (Self::Names(faces), Item::Name(face)) => faces.binary_search(&face).ok()? as i64,
            (Self::FromZero | Self::FromOne, Item::Name(face)) => face.card().value() as i64,
        })
    }
}
