//! An arrangement is the layout of a text, with its entries in the order of the row.

use super::lines::lines;
use super::token::{Line, Token, by_line, tokens_of};
use super::values::{check_words, is_deck};
use super::{Fault, InputError, console, cycles, pairs, table, task, title};
use crate::formats::quoting::excerpt;
use crate::trick::FULL_PACK;

/// The reader takes up to 1 MiB.
pub const MOST_BYTES: usize = 1 << 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Layout {
    Task,
    Row,
    /// This row has brackets that someone could have meant as cycles.
    BracketedRow,
    Cycles,
    Pairs,
    TwoLines,
    /// The fields are the headings of the two columns.
    Headed {
        cards: String,
        positions: Option<String>,
    },
}

pub struct Arrangement<'a> {
    pub title: Vec<Line<'a>>,
    /// Grader input has S and T before the cards, and the target after them.
    pub row: Vec<Token<'a>>,
    pub layout: Layout,
    pub note: Option<&'a str>,
}

impl<'a> Arrangement<'a> {
    pub fn cards(&self) -> &[Token<'a>] {
        match self.layout {
            Layout::Task => &self.row[2..self.row.len().min(2 + FULL_PACK)],
            _ => &self.row,
        }
    }
}

pub fn arrange(text: &str) -> Result<Arrangement<'_>, InputError> {
    if text.len() > MOST_BYTES {
        return Err(InputError::TooLarge);
    } else if text.contains('\0') {
        return Err(InputError::NotText);
    } else if text.contains('\u{1B}') {
        return Err(InputError::ColourCodes);
    }
    let lines = lines(text)?;
    let mut footnote = None;
    let (title, row, layout) = if let Some(row) = task::labelled(tokens_of(&lines)) {
        (Vec::new(), row, Layout::Task)
    } else if let Some(table) = table::find(&lines) {
        let (row, cards, positions) = table.row()?;
        let (cards, positions) = (excerpt(cards), positions.map(excerpt));
        footnote = table.first_footnote;
        let is_above = |line: &&Line| table.headings.iter().all(|at| at.line != line.whole.line);
        let title = lines.iter().take_while(is_above).cloned().collect();
        (title, row, Layout::Headed { cards, positions })
    } else {
        let (title, tokens) = title::split(&lines);
        if tokens.is_empty() {
            return Err(title.last().map_or(InputError::Empty, |line| {
                line.content().error(Fault::OnlyTitle)
            }));
        }
        let title_text = title.last().map_or("", |line| line.whole.text);
        let (row, layout) = list(console::without_counts(&tokens)?, title_text)?;
        (title, row, layout)
    };
    let first_line = row.iter().map(|token| token.line).min();
    let mut body = lines
        .iter()
        .filter(|line| Some(line.whole.line) >= first_line);
    let note = footnote.or_else(|| body.find_map(|line| line.note));
    Ok(Arrangement {
        title,
        row,
        layout,
        note,
    })
}

fn list<'a>(tokens: Vec<Token<'a>>, title: &str) -> Result<(Vec<Token<'a>>, Layout), InputError> {
    if has_lone_count(&tokens) {
        return Err(tokens[0].error(Fault::CardOrCount));
    } else if let Some([positions, cards]) = pairs::two_lines(&tokens) {
        return Ok((pairs::in_order(positions, cards)?, Layout::TwoLines));
    } else if let Some(row) = pairs::row(&tokens)? {
        return Ok((row, Layout::Pairs));
    } else if task::resembles_task(&tokens) {
        return Ok((tokens, Layout::Task));
    }
    // An arrow between cards may trace a cycle, and must not pass for a comma.
    if let Some(linked) = tokens[1..].iter().find(|token| token.is_linked()) {
        check_words(&tokens)?;
        return Err(linked.error(Fault::StrayLink));
    }
    if tokens.iter().all(|token| token.brackets.is_none()) {
        return Ok((tokens, Layout::Row));
    } else if let Some(outside) = tokens.iter().find(|token| token.brackets.is_none()) {
        check_words(&tokens)?;
        return Err(outside.error(Fault::OutsideBrackets));
    }
    Ok(match cycles::are_cycles(&tokens, title) {
        Some(true) => (cycles::row(&tokens)?, Layout::Cycles),
        Some(false) => (tokens, Layout::BracketedRow),
        None => (tokens, Layout::Row),
    })
}

/// A lone count is a first line with only a number that counts the rest. It may as well be a card.
fn has_lone_count(tokens: &[Token]) -> bool {
    let (lines, rest) = (by_line(tokens), &tokens[1..]);
    // In a column every number is alone, and a reversed deck starts with this very number.
    let is_column = lines.len() == tokens.len() && rest.len() != FULL_PACK;
    lines[0].len() == 1
        && tokens[0].number() == Some(rest.len() as i64)
        && !is_column
        && is_deck(rest)
}
