//! What was read from a person's text, or why it couldn't be.

use super::errors::deck_error;
use super::{Message, message};
use crate::trick::formats::input::{Field, InputError, Notation, Reading};
use crate::trick::{Card, DeckError};

pub fn describe_reading(reading: &Reading) -> Vec<Message> {
    let (cards, first) = (reading.deck.size(), Card::new(0));
    let what = match (reading.task, &reading.notation) {
        (Some((rules, _)), _) => message!("read-task", swaps = rules.swaps(), flips = rules.flips()),
        (None, Notation::FromZero) => message!("read-from-zero", cards, first),
        (None, Notation::FromOne) => message!("read-from-one", cards, first),
        (None, Notation::Names(_)) if reading.is_full_pack() => message!("read-full-pack"),
        (None, Notation::Names(faces)) => {
            let (lowest, highest) = (faces[0].to_string(), faces[cards - 1].to_string());
            message!("read-part-of-pack", cards, lowest, highest, first, last = Card::new(cards as u16 - 1))
        }
    };
    let numbered = reading.is_numbered_list.then(|| message!("read-numbered-list"));
    [what]
        .into_iter()
        .chain(numbered)
        .chain(reading.title.as_ref().map(|title| message!("read-title", title)))
        .collect()
}

impl From<&InputError> for Message {
    fn from(error: &InputError) -> Self {
        let on_line = |line: &usize, cause: Message| message!("input-on-line", line = *line, cause);
        match error {
            InputError::TooLarge => message!("input-too-large"),
            InputError::CycleNotation { line } => on_line(line, message!("input-cycle-notation")),
            InputError::NotText => message!("input-not-text"),
            InputError::Empty { title: None } => message!("input-empty"),
            InputError::Empty { title: Some(title) } => message!("input-only-title", title),
            InputError::NotACard { line, column, word } => {
                message!("input-not-a-card", line = *line, column = *column, word)
            }
            InputError::Mixed { position, line } => on_line(line, message!("input-mixed", position = *position)),
            InputError::Deck { error: error @ DeckError::Size(_), .. } => {
                message!("input-not-a-deck", cause = Message::from(error))
            }
            InputError::Deck { error, notation, line } => on_line(line, deck_error(error, notation)),
            InputError::RepeatedName { face, positions: [a, b], line } => {
                on_line(line, message!("input-repeated-name", card = face.to_string(), a = *a, b = *b))
            }
            InputError::LoneCount { count, line } => on_line(line, message!("input-lone-count", count = *count)),
            InputError::TaskLength { items, missing: None } => message!("input-task-length", items = *items),
            InputError::TaskLength { items, missing: Some(card) } => {
                message!("input-task-lacks-card", items = *items, card = *card)
            }
            InputError::TaskField { field, value, range, line } => {
                let (least, most) = (*range.start(), *range.end());
                let cause = match field {
                    Field::Swaps => message!("input-task-swaps", value, least, most),
                    Field::Flips => message!("input-task-flips", value, least, most),
                    Field::Target => message!("input-task-target", value, least, most),
                };
                on_line(line, cause)
            }
        }
    }
}
