//! A token is a card or a word, with its place in the text and what the punctuation says of it.

use super::{Entry, Fault, InputError, Item};
use crate::formats::quoting::excerpt;

#[derive(Clone, Copy, Default)]
pub struct Token<'a> {
    pub text: &'a str,
    pub start: usize,
    pub line: usize,
    /// This is `None` for a word that is no card.
    pub item: Option<Item>,
    /// These are the innermost brackets round the token.
    pub brackets: Option<Brackets>,
    pub gap_before: Gap,
    pub written_position: Option<i64>,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Brackets {
    pub start: usize,
    pub are_round: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Gap {
    #[default]
    Space,
    Comma,
    Link,
}

impl<'a> Token<'a> {
    pub fn whole(text: &'a str) -> Self {
        Self {
            text,
            ..Self::default()
        }
    }

    /// `text` must be a slice of this token's text.
    pub fn part(&self, text: &'a str) -> Self {
        Self {
            text,
            start: self.start + (text.as_ptr().addr() - self.text.as_ptr().addr()),
            line: self.line,
            ..Self::default()
        }
    }

    /// The new token covers `parts` of this one, and whatever lies between them.
    pub fn spanning(&self, parts: &[Self]) -> Self {
        let start = parts[0].start - self.start;
        let end = parts[parts.len() - 1].end() - self.start;
        Self {
            text: &self.text[start..end],
            ..parts[0]
        }
    }

    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }

    pub fn number(&self) -> Option<i64> {
        match self.item? {
            Item::Number(number) => Some(number),
            Item::Name(_) => None,
        }
    }

    pub fn is_card(&self) -> bool {
        self.item.is_some()
    }

    pub fn is_name(&self) -> bool {
        matches!(self.item, Some(Item::Name(_)))
    }

    pub fn is_linked(&self) -> bool {
        self.gap_before == Gap::Link
    }

    pub fn entry(&self) -> Entry {
        Entry {
            span: self.start..self.end(),
            line: self.line,
            quoted: excerpt(self.text),
            item: self.item,
        }
    }

    pub fn error(&self, fault: Fault) -> InputError {
        InputError::At(Box::new(self.entry()), fault)
    }
}

#[derive(Clone, Default)]
pub struct Line<'a> {
    pub whole: Token<'a>,
    pub tokens: Vec<Token<'a>>,
    /// This is the line's first comment or remark.
    pub note: Option<&'a str>,
    /// A command is code after a prompt, above its answer.
    pub is_command: bool,
}

impl<'a> Line<'a> {
    pub fn has_cards(&self) -> bool {
        self.tokens.iter().any(Token::is_card)
    }

    pub fn content(&self) -> Token<'a> {
        self.whole.spanning(&self.tokens)
    }
}

pub fn tokens_of<'a>(lines: &[Line<'a>]) -> Vec<Token<'a>> {
    lines
        .iter()
        .flat_map(|line| &line.tokens)
        .copied()
        .collect()
}

pub fn by_brackets<'t, 'a>(tokens: &'t [Token<'a>]) -> Vec<&'t [Token<'a>]> {
    tokens.chunk_by(|a, b| a.brackets == b.brackets).collect()
}

pub fn by_line<'t, 'a>(tokens: &'t [Token<'a>]) -> Vec<&'t [Token<'a>]> {
    tokens.chunk_by(|a, b| a.line == b.line).collect()
}

/// A count may start from 0 or from 1.
pub fn is_counting(tokens: &[Token]) -> bool {
    let counts_from = |first| (first..).zip(tokens).all(|(n, at)| at.number() == Some(n));
    counts_from(0) || counts_from(1)
}
