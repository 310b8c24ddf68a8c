use super::message::Argument::RawPosition;
use super::{Message, message};
use crate::formats::link::{HandInFault, LinkError, MOST_ITEMS};
use crate::formats::saved::ProgressError;
use crate::trick::{DECK_SIZES, DeckError, Foul, Move};

impl From<&Foul> for Message {
    fn from(foul: &Foul) -> Self {
        match *foul {
            Foul::SwapLimit(a, b) => message!("foul-swap-limit", a, b),
            Foul::FlipLimit(position) => message!("foul-flip-limit", position),
            Foul::InvalidSwap(a, b) => {
                message!("foul-invalid-swap", a = RawPosition(a), b = RawPosition(b))
            }
            Foul::InvalidFlip(position) => {
                message!("foul-invalid-flip", position = RawPosition(position))
            }
            Foul::OutOfTurn(Move::Swap(a, b)) => {
                message!("foul-late-swap", a = RawPosition(a), b = RawPosition(b))
            }
            Foul::OutOfTurn(Move::Flip(position)) => {
                message!("foul-early-flip", position = RawPosition(position))
            }
            Foul::OutOfTurn(Move::Done) => message!("foul-second-turn-over"),
            Foul::OutOfTurn(Move::Stop) => message!("foul-early-stop"),
        }
    }
}

impl From<&ProgressError> for Message {
    fn from(error: &ProgressError) -> Self {
        match *error {
            ProgressError::NotProgress => message!("progress-foreign"),
            ProgressError::Newer { version } => {
                message!("progress-newer", version = version.to_string())
            }
            ProgressError::Malformed { line } => message!("progress-malformed", line),
            ProgressError::UnknownEntry(ref entry) => message!("progress-unknown-entry", entry),
        }
    }
}

impl From<&DeckError> for Message {
    fn from(error: &DeckError) -> Self {
        match *error {
            DeckError::Size(cards) => message!("deck-size", cards, most = *DECK_SIZES.end()),
            DeckError::OutOfRange {
                value,
                position,
                cards,
                missing,
            } => message!(
                "deck-out-of-range",
                value,
                position,
                cards,
                lowest = 0_usize,
                highest = cards - 1,
                missing = missing.to_string(),
            ),
            DeckError::Repeated {
                card,
                positions: [a, b],
                missing,
            } => message!(
                "deck-repeated",
                card = card.to_string(),
                a,
                b,
                missing = missing.to_string()
            ),
        }
    }
}

impl From<&LinkError> for Message {
    fn from(error: &LinkError) -> Self {
        let in_deck = |cause: Message| message!("link-deck", cause);
        match error {
            LinkError::TooLong => message!("link-too-long"),
            LinkError::CutShort => message!("link-cut-short"),
            LinkError::TooManyItems { key, count } => {
                message!(
                    "link-too-many-items",
                    key = *key,
                    count = *count,
                    most = MOST_ITEMS
                )
            }
            LinkError::UnknownPage(page) => message!("link-unknown-page", page),
            LinkError::NotInRange {
                key,
                value,
                least,
                most,
            } => {
                message!(
                    "link-not-in-range",
                    key = *key,
                    value,
                    least = least.to_string(),
                    most = most.to_string()
                )
            }
            LinkError::NotAChoice {
                key,
                value,
                choices,
            } => message!("link-not-a-choice", key = *key, value, choices),
            LinkError::Repeated(key) => message!("link-repeated", key = *key),
            LinkError::Contradiction(one, other) => {
                message!("link-contradiction", one = *one, other = *other)
            }
            LinkError::NotACard(word) => in_deck(message!("deck-not-a-number", word)),
            LinkError::NotAFace(word) => message!("link-not-a-face", word),
            &LinkError::DeckSize { cards, most } => in_deck(message!("deck-size", cards, most)),
            &LinkError::Lacks(key, needed) => message!("link-lacks", key, needed),
            LinkError::NotARoom(word) => message!("link-not-a-room", word),
            LinkError::NotAHandIn(HandInFault::Damaged) => message!("link-damaged-hand-in"),
            LinkError::NotAHandIn(HandInFault::Newer) => message!("link-newer-hand-in"),
            LinkError::NotADate(word) => message!("link-not-a-date", word),
            LinkError::Deck(error) => in_deck(error.into()),
            LinkError::NotAMove(word) => message!("link-not-a-move", word),
            LinkError::NotAReply(word) => message!("link-not-a-reply", word),
            LinkError::NotPlayable { count, word } => {
                message!("link-not-playable", count = *count, word)
            }
        }
    }
}
