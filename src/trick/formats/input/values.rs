//! Tokens to a deck, whether they are numbers from 0, numbers from 1 or card names.

use super::InputError;
use super::tokens::{Item, Token};
use crate::trick::{Card, DECK_SIZES, Deck, DeckError, FULL_PACK, Face, Position};

/// How the person wrote their cards.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notation {
    FromZero,
    FromOne,
    /// The names, lowest first: a card's value is its index here.
    Names(Vec<Face>),
}

impl Notation {
    /// A card as the person would write it.
    pub fn spell(&self, card: Card) -> String {
        match self {
            Self::FromZero => card.to_string(),
            Self::FromOne => (card.value() + 1).to_string(),
            Self::Names(faces) => faces[card.value()].to_string(),
        }
    }

    /// The card that the person means by `item`, in a deck of `cards`.
    pub(super) fn card(&self, item: Item, cards: usize) -> Option<Card> {
        let value = match (self, item) {
            (Self::FromOne, Item::Number(number)) => number.checked_sub(1)?,
            (_, Item::Number(number)) => number,
            (Self::Names(faces), Item::Name(face)) => faces.binary_search(&face).ok()? as i64,
            (Self::FromZero | Self::FromOne, Item::Name(face)) => face.card().home().into(),
        };
        Card::checked(value, cards)
    }
}

/// Reads a deck. Numbers may start from 1 only if `from_one_allowed`.
pub fn read_deck(tokens: &[Token], from_one_allowed: bool) -> Result<(Deck, Notation), InputError> {
    if !DECK_SIZES.contains(&tokens.len()) {
        return Err(InputError::Deck { error: DeckError::Size(tokens.len()), notation: Notation::FromZero, line: 1 });
    }
    let (mut numbers, mut faces) = (Vec::new(), Vec::new());
    for (position, token) in Position::all(tokens.len()).zip(tokens) {
        match token.item {
            Item::Number(number) => numbers.push(number),
            Item::Name(face) => faces.push(face),
        }
        if !numbers.is_empty() && !faces.is_empty() {
            return Err(InputError::Mixed { position, line: token.line });
        }
    }

    let from_one = from_one_allowed && !numbers.contains(&0) && numbers.contains(&(numbers.len() as i64));
    let (notation, values) = if !faces.is_empty() {
        ranked(&faces, tokens)?
    } else if from_one {
        (Notation::FromOne, numbers.iter().map(|number| number.saturating_sub(1)).collect())
    } else {
        (Notation::FromZero, numbers)
    };
    match Deck::new(values) {
        Ok(deck) => Ok((deck, notation)),
        Err(error) => {
            let line = match error {
                DeckError::OutOfRange { position, .. } | DeckError::Repeated { positions: [_, position], .. } => {
                    tokens[position.index()].line
                }
                DeckError::Size(_) => 1,
            };
            Err(InputError::Deck { error, notation, line })
        }
    }
}

/// Gives each name its rank among the names used, so that part of a pack is a deck too.
fn ranked(faces: &[Face], tokens: &[Token]) -> Result<(Notation, Vec<i64>), InputError> {
    let pack: Vec<Face> = Card::all(FULL_PACK).filter_map(Face::of).collect();
    let whole_pack = faces.len() == FULL_PACK;
    // A whole pack is left to the deck's own check, which can also say what is missing.
    if !whole_pack {
        for (position, face) in Position::all(faces.len()).zip(faces) {
            if let Some(earlier) = Position::all(position.index()).find(|earlier| faces[earlier.index()] == *face) {
                let line = tokens[position.index()].line;
                return Err(InputError::RepeatedName { face: *face, positions: [earlier, position], line });
            }
        }
    }
    let used: Vec<Face> = pack.into_iter().filter(|face| whole_pack || faces.contains(face)).collect();
    let values = faces.iter().map(|face| used.partition_point(|lower| lower < face) as i64).collect();
    Ok((Notation::Names(used), values))
}
