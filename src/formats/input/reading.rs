use super::arrangement::{Arrangement, arrange};
use super::lexer::lone_item;
use super::task::read_task;
use super::token::Token;
use super::values::read_deck;
use super::{Entry, InputError, Layout, Notation, title};
use crate::formats::quoting::excerpt;
use crate::trick::{Card, Deck, Pack, Rules};

/// A reading is a deck and how it was read, so that the person can be told.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    pub deck: Deck,
    /// Grader input also gives the rules and the target.
    pub task: Option<(Rules, Card)>,
    pub notation: Notation,
    pub layout: Layout,
    pub title: Option<String>,
    /// This is the first comment or remark that was skipped among the cards.
    pub note: Option<String>,
}

impl Reading {
    /// Only a deck that was given by its cards' names has a pack.
    pub fn pack(&self) -> Option<Pack> {
        match &self.notation {
            Notation::Names(faces) => Some(faces.iter().copied().collect()),
            Notation::FromZero | Notation::FromOne => None,
        }
    }

    /// `word` must be written as the deck's own cards were.
    pub fn card(&self, word: &str) -> Option<Card> {
        Card::checked(self.notation.value(lone_item(word)?)?, self.deck.size())
    }
}

/// The text may be grader input or a bare deck.
pub fn read(text: &str) -> Result<Reading, InputError> {
    let arranged = arrange(text)?;
    let (deck, notation, task) = if arranged.layout == Layout::Task {
        let (deck, notation, task) = read_task(&arranged.row)?;
        (deck, notation, Some(task))
    } else {
        let (deck, notation) = read_deck(&arranged.row, true)?;
        if !matches!(arranged.layout, Layout::Headed { .. }) {
            title::check(&arranged.title, &arranged.row)?;
        }
        (deck, notation, None)
    };
    Ok(Reading {
        deck,
        task,
        notation,
        title: title::quoted(&arranged.title),
        note: arranged.note.map(excerpt),
        layout: arranged.layout,
    })
}

/// The entries stand for the cards from left to right, even if they are no deck.
pub fn entries(text: &str) -> Vec<Entry> {
    let listed = |arranged: Arrangement| arranged.cards().iter().map(Token::entry).collect();
    arrange(text).map(listed).unwrap_or_default()
}
