//! Python, NumPy, pandas, R and a browser's console print things round a value, which are dropped.

use super::spelling::is_part_of_name;
use super::token::{Line, Token, by_brackets, by_line};
use super::values::check_words;
use super::{Fault, InputError};

const PROMPTS: [&str; 4] = [">>>", ">", "»", "$ "];
const FOOTERS: &str = "dtype: length: [[Prototype]] <prototype> __proto__ undefined";

pub fn after_prompt(line: &str, follows_prompt: bool) -> Option<&str> {
    let line = line.trim_start();
    let continued = line.strip_prefix("...").filter(|_| follows_prompt);
    let in_notebook = line
        .strip_prefix("In [")
        .and_then(|rest| Some(rest.split_once("]:")?.1));
    let prompted = PROMPTS.iter().find_map(|prompt| line.strip_prefix(prompt));
    prompted.or(in_notebook).or(continued)
}

/// A quoted line of cards is not code, and nor is the start of a list that goes on below.
pub fn is_code(line: &Line) -> bool {
    let text = line.whole.text;
    let opened = text.matches(['(', '[', '{']).count();
    let is_identifier =
        |first: &Token| first.text.starts_with(char::is_alphabetic) && !first.is_card();
    let is_card =
        |token: &Token| token.is_name() || (token.text.len() > 1 && is_part_of_name(token.text));
    line.tokens.first().is_some_and(is_identifier)
        && opened == text.matches([')', ']', '}']).count()
        && (opened > 0 || !line.tokens.iter().any(is_card))
}

pub fn value(line: &str) -> &str {
    let start = line.trim_start();
    let ends_frame = start.starts_with('[') && start.trim_end().ends_with(" columns]");
    let is_footer = FOOTERS.split(' ').any(|footer| start.starts_with(footer));
    if is_footer || ends_frame || start.contains(", dtype: ") {
        return &line[..0];
    }
    let ends = ["dtype=", "shape="].map(|suffix| line.find(suffix));
    &line[..ends.into_iter().flatten().min().unwrap_or(line.len())]
}

/// The numbers with which a console counts the cards are dropped only if they are right.
pub fn without_counts<'a>(tokens: &[Token<'a>]) -> Result<Vec<Token<'a>>, InputError> {
    let is_in = |token: &Token, round| token.brackets.is_some_and(|pair| pair.are_round == round);
    // A browser lists an opened array again below its preview, from `0:` on.
    let preview = tokens.iter().take_while(|token| token.brackets.is_some());
    if let opened @ [index, card, ..] = &tokens[preview.count()..]
        && index.number() == Some(0)
        && card.is_linked()
    {
        return Ok(opened.to_vec());
    }
    // A browser prints the length first, as in `(3) [2, 0, 1]`.
    if let [&[length], list] = by_brackets(tokens)[..]
        && is_in(&length, true)
        && is_in(&list[0], false)
    {
        check_count(length, list, 0)?;
        return Ok(list.to_vec());
    }
    // R starts each line with the index of its first value, as in `[1] 4 1 5`.
    let lines = by_line(tokens);
    let is_indexed =
        |line: &&[Token]| line.len() > 1 && is_in(&line[0], false) && line[1].brackets.is_none();
    if !lines.iter().all(is_indexed) {
        return Ok(tokens.to_vec());
    }
    let mut cards = Vec::new();
    for line in lines {
        check_count(line[0], &cards, 1)?;
        cards.extend(&line[1..]);
    }
    Ok(cards)
}

/// `count` must be the number of `cards`, and `extra` more.
fn check_count(count: Token, cards: &[Token], extra: i64) -> Result<(), InputError> {
    check_words(&[count])?;
    let stated = count.number().unwrap_or(0).saturating_sub(extra);
    let found = cards.len();
    if stated == found as i64 {
        return Ok(());
    }
    check_words(cards)?;
    Err(count.error(Fault::WrongCount { stated, found }))
}
