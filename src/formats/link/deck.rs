//! The `deck` key lists the values from left to right.

use super::{LinkError, Query};
use crate::formats::quoting::excerpt;
use crate::trick::{DECK_SIZES, Deck};

pub fn read_deck(query: &Query, most: usize) -> Result<Option<Deck>, LinkError> {
    if !query.has("deck") {
        return Ok(None);
    }
    let read_value = |item: &str| item.parse().map_err(|_| LinkError::NotACard(excerpt(item)));
    let values: Vec<i64> = query
        .items("deck")?
        .map(read_value)
        .collect::<Result<_, _>>()?;
    let cards = values.len();
    if !(*DECK_SIZES.start()..=most).contains(&cards) {
        return Err(LinkError::DeckSize { cards, most });
    }
    Deck::new(values).map(Some).map_err(LinkError::Deck)
}
