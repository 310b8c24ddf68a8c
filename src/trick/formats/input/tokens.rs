//! Text to cards and numbers, with the title set aside.

use super::InputError;
use crate::trick::face::is_rank;
use crate::trick::formats::excerpt;
use crate::trick::{Face, Suit};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    Number(i64),
    Name(Face),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token {
    pub item: Item,
    /// Counted from 1, as editors do.
    pub line: usize,
}

pub struct Tokens {
    pub title: Option<String>,
    pub tokens: Vec<Token>,
}

pub fn tokenize(text: &str) -> Result<Tokens, InputError> {
    let text: String = text.replace("\r\n", "\n").chars().filter_map(normalize).collect();
    let mut title_lines = Vec::new();
    let mut tokens = Vec::new();
    for (line, content) in (1..).zip(text.split('\n')) {
        let (heading, cards) = if tokens.is_empty() { split_title(content) } else { (None, content) };
        title_lines.extend(
            heading.map(|title| excerpt(title.trim_matches(|sign| is_separator(sign) && !")]".contains(sign)))),
        );
        if cards.replace(' ', "").contains(")(") {
            return Err(InputError::CycleNotation { line });
        }
        for (column, word) in (1..).zip(words(cards)) {
            let item = read_item(word).ok_or_else(|| InputError::NotACard { line, column, word: excerpt(word) })?;
            tokens.push(Token { item, line });
        }
    }
    // The last line is quoted too: that is where a damaged first card would hide.
    let title = match &title_lines[..] {
        [] => None,
        [only] => Some(only.clone()),
        [first, last] => Some(format!("{first} / {last}")),
        [first, .., last] => Some(format!("{first} / … / {last}")),
    };
    Ok(Tokens { title, tokens })
}

/// A leading line's title, and its cards. It may be all one or the other, or a label and then cards: `deck = [1, 0]`.
fn split_title(line: &str) -> (Option<&str>, &str) {
    match line.split_once(['=', ':']) {
        _ if is_title(&words(line)) => (Some(line), ""),
        Some((label, cards)) if is_title(&words(label)) => (Some(label), cards),
        _ => (None, line),
    }
}

fn words(text: &str) -> Vec<&str> {
    text.split(is_separator).filter(|word| !word.is_empty()).collect()
}

/// Undoes what web pages, word processors and East Asian keyboards do to plain text.
fn normalize(sign: char) -> Option<char> {
    match sign {
        '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '−' => Some('-'),
        '！'..='～' => char::from_u32(u32::from(sign) - u32::from('！') + u32::from('!')),
        // Invisible: emoji selectors, direction marks, soft hyphens and end-of-file marks.
        '\u{FE0E}' | '\u{FE0F}' | '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{AD}' | '\u{1A}' | '\0' => {
            None
        }
        _ => Some(sign),
    }
}

fn is_separator(sign: char) -> bool {
    sign.is_whitespace() || ",;|`[](){}\"'“”‘’、\u{FEFF}\u{200B}".contains(sign)
}

fn read_item(word: &str) -> Option<Item> {
    // Spreadsheets write 17 as 1.7E+01, and NumPy as 1.700000000000000000e+01.
    // The point is moved by hand, since reading floats would add 11 KB to the page.
    if let Some((digits, power)) = word.to_ascii_lowercase().split_once("e+") {
        let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
        let (fraction, power) = (fraction.trim_end_matches('0'), usize::from(power.parse::<u8>().ok()?));
        let zeros = "0".repeat(power.checked_sub(fraction.len()).filter(|_| !whole.is_empty())?);
        return [whole, fraction, &zeros].concat().parse().ok().map(Item::Number);
    }
    // Spreadsheets also write 17.0, and a sentence may end on its last card.
    let whole = match word.split_once('.') {
        Some((whole, fraction)) if fraction.len() < 3 && fraction.bytes().all(|digit| digit == b'0') => whole,
        _ => word,
    };
    whole.parse().ok().map(Item::Number).or_else(|| Face::parse(whole).map(Item::Name))
}

/// A title is at least half words that are neither cards nor slips of the finger.
fn is_title(words: &[&str]) -> bool {
    let plain_words = words.iter().filter(|word| read_item(word).is_none() && !is_mistyped_card(word)).count();
    plain_words > 0 && 2 * plain_words >= words.len()
}

/// Whether a word is one slip away from a card, as `1O`, `5x` and `QX` are.
fn is_mistyped_card(word: &str) -> bool {
    let signs: Vec<char> = word.chars().collect();
    let is_digit_like = |sign: &char| sign.is_ascii_digit() || "OolI".contains(*sign);
    let is_numeric = signs.iter().all(|sign| sign.is_ascii_digit() || *sign == '.');
    match signs[..] {
        _ if is_numeric || is_rank(word) => true,
        [only] => is_digit_like(&only),
        [first, last] => {
            signs.iter().any(char::is_ascii_digit)
                || signs.iter().all(is_digit_like)
                || is_rank(&first.to_string())
                || Suit::from_char(last).is_some()
        }
        [_, _, _] => signs.iter().filter(|sign| is_digit_like(sign)).count() >= 2,
        _ => false,
    }
}
