use crate::trick::DeckError;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HandInFault {
    /// The link was cut or altered.
    Damaged,
    /// The link is whole, and a later release wrote it.
    Newer,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkError {
    TooLong,
    CutShort,
    TooManyItems {
        key: &'static str,
        count: usize,
    },
    UnknownPage(String),
    NotInRange {
        key: &'static str,
        value: String,
        least: i128,
        most: i128,
    },
    NotAChoice {
        key: &'static str,
        value: String,
        choices: String,
    },
    Repeated(&'static str),
    Contradiction(&'static str, &'static str),
    /// The first key makes no sense without the second.
    Lacks(&'static str, &'static str),
    NotADate(String),
    NotARoom(String),
    NotAHandIn(HandInFault),
    NotACard(String),
    NotAFace(String),
    DeckSize {
        cards: usize,
        most: usize,
    },
    Deck(DeckError),
    NotAMove(String),
    NotAReply(String),
    /// `count` is the item's place in a challenge's `moves`, from 1.
    NotPlayable {
        count: usize,
        word: String,
    },
}
