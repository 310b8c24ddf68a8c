//! A table has values with headings, as columns, two rows or records.

use super::columns::{ColumnRole, HeadedTable};
use super::lexer::{is_blank, lone_item};
use super::title::count_title_lines;
use super::token::{Line, Token, by_brackets, tokens_of};
use super::values::is_deck;
use super::words::is_title_word;

/// The likeliest delimiter is first, since a sheet with semicolons may have commas in its cells.
const DELIMITERS: [char; 5] = ['\t', ';', '|', '│', ','];
/// No table of one deck has more columns than this.
const MOST_COLUMNS: usize = 50;
const NUMBERED_LIST_STARTS: [&str; 4] = ["0. ", "1. ", "0)", "1)"];

pub fn find<'a>(lines: &[Line<'a>]) -> Option<HeadedTable<'a>> {
    let is_known = |heading: &Token| ColumnRole::of(heading.text).is_some();
    let mut tables = [records, two_rows, sheet]
        .into_iter()
        .filter_map(|form| form(lines));
    tables.find(|table| {
        (2..=MOST_COLUMNS).contains(&table.headings.len()) && table.headings.iter().any(is_known)
    })
}

/// Each record has its own brackets, and the same keys: `{"position": 0, "card": 3}`.
fn records<'a>(lines: &[Line<'a>]) -> Option<HeadedTable<'a>> {
    let tokens = tokens_of(lines);
    let start = tokens.iter().position(|token| token.brackets.is_some())?;
    let records = by_brackets(&tokens[start..]);
    let side = |record: &[Token<'a>], side| record.iter().skip(side).step_by(2).copied().collect();
    let headings: Vec<Token> = side(records[0], 0);
    let is_record = |record: &&[Token]| {
        let is_field =
            |(field, key): (&[Token], &Token)| field[0].text == key.text && field[1].is_linked();
        record.len() == 2 * headings.len() && record.chunks(2).zip(&headings).all(is_field)
    };
    let is_after_title = !tokens[..start]
        .iter()
        .any(|token| token.is_card() && token.is_linked());
    let rows = records.iter().map(|record| side(record, 1)).collect();
    (is_after_title && records.iter().all(is_record)).then_some(HeadedTable {
        headings,
        rows,
        first_footnote: None,
    })
}

fn two_rows<'a>(lines: &[Line<'a>]) -> Option<HeadedTable<'a>> {
    let (title, [upper, lower]) = lines.split_last_chunk()?;
    let split = |line: &Line<'a>| {
        let words = line
            .tokens
            .iter()
            .position(Token::is_card)
            .filter(|&words| words > 0)?;
        let (heading, cells) = line.tokens.split_at(words);
        Some((line.whole.spanning(heading), cells.to_vec()))
    };
    let ((first, above), (second, below)) = (split(upper)?, split(lower)?);
    let roles = [first, second].map(|heading| ColumnRole::of(heading.text));
    let cell = |cells: &[Token<'a>], at| cells.get(at).copied().unwrap_or_default();
    let rows = (0..above.len().max(below.len())).map(|at| vec![cell(&above, at), cell(&below, at)]);
    let is_table = roles.contains(&Some(ColumnRole::Cards))
        && roles.into_iter().any(ColumnRole::is_positional)
        && above.len() > 1
        && title.len() <= count_title_lines(lines);
    is_table.then(|| HeadedTable {
        headings: vec![first, second],
        rows: rows.collect(),
        first_footnote: None,
    })
}

fn sheet<'a>(lines: &[Line<'a>]) -> Option<HeadedTable<'a>> {
    let is_headings = |line: &Line| !line.has_cards() && !line.is_command;
    let start = lines[..count_title_lines(lines)]
        .iter()
        .rposition(is_headings)?;
    let (top, body) = (&lines[start], &lines[start + 1..]);
    let delimiter = DELIMITERS
        .into_iter()
        .find(|&sign| top.whole.text.contains(sign));
    let mut headings = cells(top, delimiter);
    let first = body.first().filter(|_| body.len() > 1)?;
    let first_row = cells(first, delimiter);
    // pandas and R print an index that has no heading.
    if first_row.iter().rposition(|cell| !cell.text.is_empty()) == Some(headings.len()) {
        headings.insert(0, Token::default());
    }
    let has_positions = headings
        .iter()
        .any(|heading| ColumnRole::is_positional(ColumnRole::of(heading.text)));
    // Words above a numbered list, a single column or a whole deck are only a title.
    let is_numbered = |number| first.whole.text.trim_start().starts_with(number);
    let has_columns = if delimiter.is_some() {
        first_row.len() > 1 || has_positions
    } else {
        first_row.len() == headings.len() && !NUMBERED_LIST_STARTS.into_iter().any(is_numbered)
    };
    if !has_columns || (first.tokens.len() > 1 && is_deck(&tokens_of(body))) {
        return None;
    }
    // A footnote can't be a row, which would have at least its position.
    let is_footnote = |line: &&Line| {
        let is_prose = is_title_word(line.tokens[0].text);
        has_positions && is_prose && !cells(line, delimiter).iter().any(Token::is_card)
    };
    let rows = body.iter().filter(|line| !is_footnote(line));
    Some(HeadedTable {
        headings,
        rows: rows.map(|line| cells(line, delimiter)).collect(),
        first_footnote: body
            .iter()
            .find(is_footnote)
            .map(|line| line.content().text),
    })
}

fn cells<'a>(line: &Line<'a>, delimiter: Option<char>) -> Vec<Token<'a>> {
    let Some(delimiter) = delimiter else {
        return line.tokens.clone();
    };
    let mut is_quoted = false;
    let ends_cell = |sign| {
        is_quoted ^= sign == '"';
        sign == delimiter && !is_quoted
    };
    let cell = |text: &'a str| {
        let text = text.trim_matches(is_blank);
        // Much of the world writes 3.0 as 3,0.
        let number = text.strip_suffix(",0").or(text.strip_suffix(",00"));
        let item = lone_item(number.unwrap_or(text));
        Token {
            item,
            ..line.whole.part(text)
        }
    };
    line.whole.text.split(ends_cell).map(cell).collect()
}
