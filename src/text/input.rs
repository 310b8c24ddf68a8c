//! These messages say what was read from a person's text, or why it couldn't be.

use super::message::Argument;
use super::{Message, message};
use crate::formats::input::{Entry, Fault, Field, InputError, Layout, Notation, Place, Reading};
use crate::trick::{Card, DeckError, Pack};

/// With more than this many missing, part of a pack was surely meant.
const MOST_FORGOTTEN: usize = 8;

pub fn describe_reading(reading: &Reading) -> Vec<Message> {
    let title = reading.title.as_ref();
    let note = reading.note.as_ref();
    let sentences = [
        Some(what_was_read(reading)),
        forgotten_cards(reading),
        how_it_was_read(&reading.layout),
        title.map(|title| message!("read-title", title)),
        note.map(|note| message!("read-note", note)),
    ];
    sentences.into_iter().flatten().collect()
}

fn what_was_read(reading: &Reading) -> Message {
    let cards = reading.deck.size();
    let first = Card::new(0);
    match (reading.task, &reading.notation) {
        (Some((rules, _)), _) => {
            message!("read-task", swaps = rules.swaps(), flips = rules.flips())
        }
        (None, Notation::FromZero) => message!("read-from-zero", cards, first),
        (None, Notation::FromOne) => message!("read-from-one", cards, first),
        (None, Notation::Names(_)) if reading.pack() == Some(Pack::FULL) => {
            message!("read-full-pack")
        }
        (None, Notation::Names(faces)) => {
            let lowest = faces[0].to_string();
            let highest = faces[cards - 1].to_string();
            let last = Card::new(cards as u16 - 1);
            message!("read-part-of-pack", cards, lowest, highest, first, last)
        }
    }
}

fn forgotten_cards(reading: &Reading) -> Option<Message> {
    let Notation::Names(faces) = &reading.notation else {
        return None;
    };
    let missing = Pack::FULL.faces().filter(|face| !faces.contains(face));
    let names: Vec<String> = missing.map(|face| face.to_string()).collect();
    (1..=MOST_FORGOTTEN).contains(&names.len()).then(|| {
        message!(
            "read-missing",
            count = names.len(),
            names = names.join(", ")
        )
    })
}

fn how_it_was_read(layout: &Layout) -> Option<Message> {
    Some(match layout {
        Layout::Task | Layout::Row => return None,
        Layout::BracketedRow => message!("read-bracketed-row"),
        Layout::Cycles => message!("read-cycles"),
        Layout::Pairs => message!("read-pairs"),
        Layout::Headed { cards, .. } if cards.is_empty() => message!("read-pairs"),
        Layout::TwoLines => message!("read-two-lines"),
        Layout::Headed {
            cards,
            positions: None,
        } => message!("read-column", cards),
        Layout::Headed {
            cards,
            positions: Some(positions),
        } => message!("read-columns", cards, positions),
    })
}

impl From<&InputError> for Message {
    fn from(error: &InputError) -> Self {
        match error {
            InputError::TooLarge => message!("input-too-large"),
            InputError::NotText => message!("input-not-text"),
            InputError::ColourCodes => message!("input-colour-codes"),
            InputError::Empty => message!("input-empty"),
            InputError::Size(cards) => {
                let cause = Message::from(&DeckError::Size(*cards));
                message!("input-not-a-deck", cause)
            }
            InputError::At(entry, fault) => {
                let cause = cause(entry, fault.clone());
                message!("input-on-line", line = entry.line, cause)
            }
        }
    }
}

fn cause(entry: &Entry, fault: Fault) -> Message {
    let word = &entry.quoted;
    match fault {
        Fault::NotACard(None) => message!("input-not-a-card", word),
        Fault::NotACard(Some(position)) => message!("input-not-a-card-at", word, position),
        Fault::NumberAmongNames(position) => message!("input-number-among-names", word, position),
        Fault::NameAmongNumbers(position) => message!("input-name-among-numbers", word, position),
        Fault::OutOfRange(position, range, missing) => message!(
            "deck-out-of-range",
            value = word,
            position,
            cards = range.clone().count(),
            lowest = *range.start(),
            highest = *range.end(),
            missing,
        ),
        Fault::Repeated([a, b], Some(missing)) => {
            message!("deck-repeated", card = word, a, b, missing)
        }
        Fault::Repeated([a, b], None) => message!("input-repeated-name", card = word, a, b),
        Fault::Ellipsis => message!("input-ellipsis"),
        Fault::OnlyTitle => message!("input-only-title", word),
        Fault::CardOrTitle => message!("input-card-or-title", text = word),
        Fault::CardOrCount => message!("input-lone-count", count = word),
        Fault::WrongCount { stated, found } => message!("input-wrong-count", stated, found),
        Fault::BadPosition(range) => {
            let (least, most) = range.into_inner();
            message!("input-bad-position", word, least, most)
        }
        Fault::OnlyPositions => message!("input-only-positions", word),
        Fault::UnclearColumns => message!("input-unclear-columns", word),
        Fault::EmptyCell(heading) => message!("input-empty-cell", heading, word),
        Fault::NoHeading => message!("input-no-heading", word),
        Fault::StrayLink => message!("input-stray-link", word),
        Fault::OutsideBrackets => message!("input-outside-brackets", word),
        Fault::UnclosedBracket => message!("input-unclosed-bracket", word),
        Fault::CyclesLack(card) => message!("input-cycles-lack", card),
        Fault::CyclesShare => message!("input-cycles-share", card = word),
        Fault::TaskLength(items, None) => message!("input-task-length", items),
        Fault::TaskLength(items, Some(card)) => {
            message!(
                "input-task-lacks-card",
                items,
                card = Card::new(card as u16)
            )
        }
        Fault::TaskField(field, range) => {
            let (value, (least, most)) = (word, range.into_inner());
            match field {
                Field::Swaps => message!("input-task-swaps", value, least, most),
                Field::Flips => message!("input-task-flips", value, least, most),
                Field::Target => message!("input-task-target", value, least, most),
            }
        }
    }
}

impl From<Place> for Argument {
    fn from(place: Place) -> Self {
        match place {
            Place::Counted(position) => position.into(),
            Place::Written(number) => number.into(),
        }
    }
}
