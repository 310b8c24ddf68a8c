//! The one reader of decks and grader input, for the page and the command line.

mod encoding;
#[cfg(test)]
mod tests;
mod tokens;
mod values;

pub use values::Notation;

use super::joined;
use crate::trick::{Card, Deck, DeckError, FULL_PACK, Face, Position, Rules, Setup};
use std::ops::RangeInclusive;
use tokens::{Item, Token, Tokens};

/// The most text that is read: 1 MiB.
pub const MOST_BYTES: usize = 1 << 20;

const TASK_SWAPS: RangeInclusive<usize> = 1..=52;
const TASK_FLIPS: RangeInclusive<usize> = 1..=51;
/// S, T, the deck and the target.
const TASK_ITEMS: usize = FULL_PACK + 3;

/// What was read, and how, so that the person can be told.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    pub deck: Deck,
    /// The rules and the target, if this was grader input and not a bare deck.
    pub task: Option<(Rules, Card)>,
    pub notation: Notation,
    pub title: Option<String>,
    /// Whether each card had its number in the list before it.
    pub is_numbered_list: bool,
}

impl Reading {
    pub fn is_full_pack(&self) -> bool {
        matches!(&self.notation, Notation::Names(faces) if faces.len() == FULL_PACK)
    }

    /// The card of this deck that `word` means, written as the deck's own cards were.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn card(&self, word: &str) -> Option<Card> {
        match tokens::tokenize(word).ok()? {
            Tokens { title: None, tokens } if tokens.len() == 1 => self.notation.card(tokens[0].item, self.deck.size()),
            _ => None,
        }
    }
}

/// A number of grader input that is not part of the deck.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Swaps,
    Flips,
    Target,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum InputError {
    TooLarge,
    NotText,
    /// `(0 1 2)(3 4)`, which read as a row would be another deck.
    CycleNotation {
        line: usize,
    },
    Empty {
        title: Option<String>,
    },
    /// `column` counts the items on the line, from 1.
    NotACard {
        line: usize,
        column: usize,
        word: String,
    },
    Mixed {
        position: Position,
        line: usize,
    },
    Deck {
        error: DeckError,
        notation: Notation,
        line: usize,
    },
    RepeatedName {
        face: Face,
        positions: [Position; 2],
        line: usize,
    },
    LoneCount {
        count: usize,
        line: usize,
    },
    /// Grader input with this many items after S and T, and the first card that they lack.
    TaskLength {
        items: usize,
        missing: Option<Card>,
    },
    TaskField {
        field: Field,
        value: String,
        range: RangeInclusive<usize>,
        line: usize,
    },
}

/// [`read`], for the bytes of a file in any encoding that editors save.
pub fn read_file(bytes: &[u8]) -> Result<Reading, InputError> {
    read(&encoding::decode(bytes)?)
}

/// Reads grader input or a bare deck.
pub fn read(text: &str) -> Result<Reading, InputError> {
    if text.len() > MOST_BYTES {
        return Err(InputError::TooLarge);
    }
    let Tokens { title, tokens } = tokens::tokenize(text)?;
    if tokens.is_empty() {
        return Err(InputError::Empty { title });
    }
    if has_lone_count(&tokens) {
        return Err(InputError::LoneCount { count: tokens.len() - 1, line: tokens[0].line });
    }
    let listed = listed_cards(&tokens);
    let (is_numbered_list, tokens) = (listed.is_some(), listed.unwrap_or(tokens));
    // Grader input repeats its target, so it can never pass for a deck.
    match values::read_deck(&tokens, true) {
        Ok((deck, notation)) => Ok(Reading { deck, task: None, notation, title, is_numbered_list }),
        Err(_) if !is_numbered_list && resembles_task(&tokens) => read_task(&tokens, title),
        Err(error) => Err(error),
    }
}

/// Grader input if that format can hold this game, and else the bare deck.
pub fn write(setup: &Setup) -> String {
    let (rules, deck) = (setup.rules(), joined(setup.deck().cards(), " "));
    if fits_task(rules) {
        format!("{} {}\n{deck}\n{}\n", rules.swaps(), rules.flips(), setup.target())
    } else {
        format!("{deck}\n")
    }
}

pub fn fits_task(rules: Rules) -> bool {
    rules.cards() == FULL_PACK && TASK_SWAPS.contains(&rules.swaps()) && TASK_FLIPS.contains(&rules.flips())
}

/// The second item of every line, if the first counts the lines from 0 or 1, and both together are no deck.
fn listed_cards(tokens: &[Token]) -> Option<Vec<Token>> {
    let (pairs, []) = tokens.as_chunks() else { return None };
    let Item::Number(first @ (0 | 1)) = tokens.first()?.item else { return None };
    let counts_lines =
        (first..).zip(pairs).all(|(count, [index, card])| index.item == Item::Number(count) && index.line == card.line);
    let is_one_a_line = pairs.len() > 1 && pairs.windows(2).all(|two| two[0][0].line != two[1][0].line);
    (counts_lines && is_one_a_line && values::read_deck(tokens, true).is_err())
        .then(|| pairs.iter().map(|&[_, card]| card).collect())
}

/// Whether the first line holds only a number that counts the rest. It may as well be a card.
fn has_lone_count(tokens: &[Token]) -> bool {
    let [first, rest @ ..] = tokens else { return false };
    let is_count = first.item == Item::Number(rest.len() as i64) && items_on_first_line(tokens) == 1;
    // In a column every number is alone, and a reversed deck starts with this very number.
    let is_column = rest.windows(2).all(|pair| pair[0].line != pair[1].line);
    is_count && (!is_column || rest.len() == FULL_PACK) && values::read_deck(rest, true).is_ok()
}

/// Whether something that is not a deck was meant as grader input, so that its errors speak of that.
fn resembles_task(tokens: &[Token]) -> bool {
    let large = tokens.iter().filter(|token| matches!(token.item, Item::Number(52..))).count();
    let ends_on_lone_item = matches!(tokens, [.., before, last] if before.line != last.line);
    let has_own_header = items_on_first_line(tokens) == 2
        && items_on_first_line(&tokens[2..]) != 2
        && (ends_on_lone_item || tokens.len() > FULL_PACK / 2);
    let starts_with_numbers = tokens.iter().take(2).all(|token| matches!(token.item, Item::Number(_)));
    let has_about_its_length = (TASK_ITEMS - 1..=TASK_ITEMS + 1).contains(&tokens.len()) && large < 2;
    starts_with_numbers && (has_own_header || has_about_its_length || tokens.len() == TASK_ITEMS && large < 3)
}

fn items_on_first_line(tokens: &[Token]) -> usize {
    tokens.iter().take_while(|token| token.line == tokens[0].line).count()
}

fn read_task(tokens: &[Token], title: Option<String>) -> Result<Reading, InputError> {
    let swaps = read_field(tokens[0], Field::Swaps, TASK_SWAPS)?;
    let flips = read_field(tokens[1], Field::Flips, TASK_FLIPS)?;
    let rest = &tokens[2..];
    if tokens.len() != TASK_ITEMS {
        let is_given = |card| rest.iter().any(|token| Notation::FromZero.card(token.item, FULL_PACK) == Some(card));
        return Err(InputError::TaskLength {
            items: rest.len(),
            missing: Card::all(FULL_PACK).find(|&card| !is_given(card)),
        });
    }
    let (deck, notation) = values::read_deck(&rest[..FULL_PACK], false)?;
    let target = Card::new(read_field(rest[FULL_PACK], Field::Target, 0..=FULL_PACK - 1)? as u16);
    Ok(Reading {
        deck,
        task: Some((Rules::nearest(FULL_PACK, swaps, flips), target)),
        notation,
        title,
        is_numbered_list: false,
    })
}

fn read_field(token: Token, field: Field, range: RangeInclusive<usize>) -> Result<usize, InputError> {
    let (number, value) = match token.item {
        Item::Number(number) => (usize::try_from(number).ok(), number.to_string()),
        Item::Name(face) => (Some(face.card().value()), face.to_string()),
    };
    number.filter(|number| range.contains(number)).ok_or(InputError::TaskField {
        field,
        value,
        range,
        line: token.line,
    })
}
