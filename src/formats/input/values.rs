//! A row of numbers from 0, numbers from 1 or card names becomes a deck here.

use super::token::Token;
use super::{Fault, InputError, Item, Notation, Place};
use crate::trick::{Card, DECK_SIZES, Deck, FULL_PACK, Pack, Position};

pub fn read_deck(row: &[Token], may_count_from_one: bool) -> Result<(Deck, Notation), InputError> {
    check_words(row)?;
    check_size(row)?;
    let has = |item| row.iter().any(|token| token.item == Some(item));
    // The majority decides, so that the error marks the odd one out.
    let is_named = 2 * row.iter().filter(|token| token.is_name()).count() >= row.len();
    if let Some(odd) = row.iter().position(|token| token.is_name() != is_named) {
        let fault = if is_named {
            Fault::NumberAmongNames
        } else {
            Fault::NameAmongNumbers
        };
        return Err(row[odd].error(fault(place(row, odd))));
    }
    let notation = if is_named {
        let is_used = |&face: &_| row.len() == FULL_PACK || has(Item::Name(face));
        Notation::Names(Pack::FULL.faces().filter(is_used).collect())
    } else if may_count_from_one && !has(Item::Number(0)) && has(Item::Number(row.len() as i64)) {
        Notation::FromOne
    } else {
        Notation::FromZero
    };
    let values: Vec<i64> = row
        .iter()
        .filter_map(|token| notation.value(token.item?))
        .collect();
    if let Ok(deck) = Deck::new(values.iter().copied()) {
        return Ok((deck, notation));
    }

    // Part of a pack may lack any card, so there is none to name.
    let missing = Card::all(row.len()).find(|card| !values.contains(&(card.value() as i64)));
    let missing = missing
        .filter(|_| !is_named || row.len() == FULL_PACK)
        .map(|card| notation.spell(card));
    if let Some(both) = first_repeat(row) {
        return Err(row[both[1]].error(Fault::Repeated(both.map(|at| place(row, at)), missing)));
    }
    let is_outside = |&value: &i64| Card::checked(value, row.len()).is_none();
    let at = values
        .iter()
        .position(is_outside)
        .expect("different cards in range are a deck");
    let lowest = usize::from(notation == Notation::FromOne);
    let range = lowest..=lowest + row.len() - 1;
    Err(row[at].error(Fault::OutOfRange(
        place(row, at),
        range,
        missing.unwrap_or_default(),
    )))
}

pub fn is_deck(row: &[Token]) -> bool {
    read_deck(row, true).is_ok()
}

pub fn check_words(row: &[Token]) -> Result<(), InputError> {
    let Some(at) = row.iter().position(|token| !token.is_card()) else {
        return Ok(());
    };
    let word = row[at];
    if word.text.starts_with("..") || word.text.starts_with('…') {
        return Err(word.error(Fault::Ellipsis));
    }
    // On a short line the word is easy to find, and a number before it may not be a card.
    let neighbours = row
        .iter()
        .filter(|other| other.line == word.line && other.is_card());
    let has_place = word.written_position.is_some() || neighbours.count() > 1;
    Err(word.error(Fault::NotACard(
        (has_place && at < *DECK_SIZES.end()).then(|| place(row, at)),
    )))
}

pub fn check_size(row: &[Token]) -> Result<(), InputError> {
    DECK_SIZES
        .contains(&row.len())
        .then_some(())
        .ok_or(InputError::Size(row.len()))
}

pub fn first_repeat(row: &[Token]) -> Option<[usize; 2]> {
    (0..row.len()).find_map(|second| {
        let first = row[..second]
            .iter()
            .position(|token| token.item == row[second].item)?;
        Some([first, second])
    })
}

fn place(row: &[Token], at: usize) -> Place {
    let counted = Place::Counted(Position::new(at as u16));
    row[at].written_position.map_or(counted, Place::Written)
}
