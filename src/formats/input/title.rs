//! A title above the cards and a label before them are skipped, unless they could be cards.

use super::columns::ColumnRole;
use super::spelling::{is_among, is_part_of_name};
use super::token::{Line, Token, tokens_of};
use super::words::{is_date, is_title_word};
use super::{Fault, InputError};
use crate::trick::{DECK_SIZES, FULL_PACK};

/// Beside one of these words, a number counts or names the deck and is no card of it.
const DECK_WORDS: &str = "cards deck pack n size values numbers shuffle permutation prisoners 장";
/// No name is longer than "Nine of Hearts".
const WORDS_IN_A_NAME: usize = 3;

pub fn count_title_lines(lines: &[Line]) -> usize {
    let is_skipped =
        |&index: &usize| lines[index].is_command || is_title(&lines[index], lines.get(index + 1));
    (0..lines.len()).take_while(is_skipped).count()
}

fn is_title(line: &Line, next: Option<&Line>) -> bool {
    let tokens = &line.tokens;
    let is_card =
        |token: &Token| token.is_card() && token.number() <= Some(*DECK_SIZES.end() as i64);
    // Linked numbers count as one entry, since they may be a time of day.
    let entries = || tokens.chunk_by(|a, b| a.is_card() && b.is_card() && b.is_linked());
    let cards = entries().filter(|entry| is_card(&entry[0])).count();
    let has_word = tokens
        .iter()
        .any(|token| !token.is_card() && is_title_word(token.text));
    let is_setting =
        matches!(tokens[..], [.., name, value] if !name.is_card() && value.is_linked());
    let last = tokens[tokens.len() - 1].brackets;
    let starts_list = match next {
        Some(next) => last.is_some() && last == next.tokens[0].brackets,
        None => cards > 1,
    };
    (has_word || is_setting) && 2 * cards <= entries().count() && !starts_list
}

/// The label comes back as the title's last line, and the tokens are those after it.
pub fn split<'a>(lines: &[Line<'a>]) -> (Vec<Line<'a>>, Vec<Token<'a>>) {
    let (title, body) = lines.split_at(count_title_lines(lines));
    let mut title = title.to_vec();
    let mut cards = tokens_of(body);
    if let Some(first) = body.first() {
        let length = label_length(&cards[..cards.len().min(first.tokens.len() + 1)]);
        let tokens: Vec<Token> = cards.drain(..length).collect();
        title.extend((length > 0).then(|| Line {
            tokens,
            ..first.clone()
        }));
    }
    (title, cards)
}

fn label_length(tokens: &[Token]) -> usize {
    // A name runs up to the first link, as in `int cards[4] =`.
    let is_name = |&link: &usize| {
        2 * tokens[..link]
            .iter()
            .filter(|token| token.is_card())
            .count()
            <= link
    };
    let name = tokens
        .iter()
        .skip(1)
        .position(Token::is_linked)
        .map(|at| at + 1)
        .filter(is_name);
    let start = name.unwrap_or(0);
    let Some(first_card) = (start..tokens.len()).find(|&at| tokens[at].is_card()) else {
        return start;
    };
    let ends_label = |&at: &usize| {
        let (last, next) = (tokens[at - 1], tokens[at]);
        let is_call = next.brackets.is_some_and(|pair| pair.start >= last.end());
        let is_bare = name.is_none() && is_title_word(last.text);
        next.is_linked() || (last.brackets.is_none() && (is_call || is_bare))
    };
    (start + 1..=first_card).rfind(ends_label).unwrap_or(start)
}

/// Only the title's first line and its last are quoted.
pub fn quoted(title: &[Line]) -> Option<String> {
    let quote = |line: &Line| line.content().entry().quoted;
    Some(match title {
        [] => return None,
        [only] => quote(only),
        [first, last] => format!("{} / {}", quote(first), quote(last)),
        [first, .., last] => format!("{} / … / {}", quote(first), quote(last)),
    })
}

/// A title is refused if it could be one more card, or says that these are not cards.
pub fn check(title: &[Line], cards: &[Token]) -> Result<(), InputError> {
    let is_enclosed = cards
        .iter()
        .all(|card| card.brackets.is_some() && card.brackets == cards[0].brackets);
    let mut lines = title.iter().filter(|line| !line.is_command);
    if let Some(heading) = lines.clone().next_back()
        && cards[0].written_position.is_none()
        && heads_positions(&heading.tokens, heading.whole.line == cards[0].line)
    {
        return Err(heading.content().error(Fault::OnlyPositions));
    }
    let is_outside = |line: &Line| is_enclosed && line.tokens[0].brackets.is_none();
    match lines.find(|line| !is_outside(line) && could_be_card(&line.tokens, cards)) {
        Some(line) => Err(line.content().error(Fault::CardOrTitle)),
        None => Ok(()),
    }
}

/// "Card order" and `order =` are the deck itself, although a column headed "order" is positions.
fn heads_positions(words: &[Token], is_label: bool) -> bool {
    let is_position = |word: &Token| {
        ColumnRole::of(word.text) == Some(ColumnRole::Positions)
            && !is_among(word.text, "order 순서")
    };
    match words {
        [only] if !is_label => ColumnRole::is_positional(ColumnRole::of(only.text)),
        [first, second] => is_position(first) || is_position(second),
        _ => is_position(&words[0]),
    }
}

fn could_be_card(words: &[Token], cards: &[Token]) -> bool {
    // In "deck: 9H" and "1) 9H", only the end of the line could be the card.
    let numbered = usize::from(words.len() > 1 && words[0].is_card());
    let value = &words[words.iter().rposition(Token::is_linked).unwrap_or(numbered)..];
    let has = |words: &[Token], list| words.iter().any(|word| is_among(word.text, list));
    let is_about_deck = has(value, DECK_WORDS) || has(words, "n size cards");
    if cards[0].is_name() {
        let is_short = value.len() <= WORDS_IN_A_NAME;
        let fills_pack = cards.len() == FULL_PACK - 1 && !is_about_deck;
        // With no link, nothing says where a label ends and the cards begin.
        let runs_on = words[0].line == cards[0].line && is_like_name(&words[words.len() - 1..]);
        let has_name = runs_on || words.iter().any(Token::is_name);
        return cards.len() < FULL_PACK
            && (has_name || (is_short && (fills_pack || is_like_name(value))));
    }
    let lowest = i64::from(cards.iter().all(|card| card.number() != Some(0)));
    let next = [Some(lowest - 1), Some(lowest + cards.len() as i64)];
    !is_about_deck && words.iter().any(|word| next.contains(&word.number()))
}

/// Any name would fit into part of a pack, so nothing that is shaped like one is skipped.
fn is_like_name(words: &[Token]) -> bool {
    let is_code = |word: &str| {
        let is_short = word.chars().count() <= 3 && word.contains(|sign: char| sign.is_ascii());
        is_short || word.contains(char::is_numeric) || !is_title_word(word)
    };
    match words {
        [only] => !only.is_card() && !is_date(only.text) && is_code(only.text),
        _ => words
            .iter()
            .any(|word| word.text.len() > 1 && is_part_of_name(word.text)),
    }
}
