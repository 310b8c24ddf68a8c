//! The contest task's grader input is S and T, the 52 values, and the target.

use super::spelling::is_among;
use super::token::{Token, by_line};
use super::values::{check_words, is_deck, read_deck};
use super::{Fault, Field, InputError, Notation};
use crate::formats::quoting::joined;
use crate::trick::{Card, Deck, FULL_PACK, Rules, Setup};
use std::ops::RangeInclusive;

pub const TASK_SWAPS: RangeInclusive<usize> = 1..=52;
pub const TASK_FLIPS: RangeInclusive<usize> = 1..=51;
const TASK_ENTRIES: usize = FULL_PACK + 3;

pub fn fits_task(rules: Rules) -> bool {
    rules.cards() == FULL_PACK
        && TASK_SWAPS.contains(&rules.swaps())
        && TASK_FLIPS.contains(&rules.flips())
}

/// A game that grader input can't hold is written as a bare deck.
pub fn write(setup: &Setup) -> String {
    let rules = setup.rules();
    let deck = joined(setup.deck().cards(), " ");
    if fits_task(rules) {
        format!(
            "{} {}\n{deck}\n{}\n",
            rules.swaps(),
            rules.flips(),
            setup.target()
        )
    } else {
        format!("{deck}\n")
    }
}

/// `S = 1`, `T = 26`, `target = 17` and a deck come back in the usual order, without the labels.
pub fn labelled(mut tokens: Vec<Token<'_>>) -> Option<Vec<Token<'_>>> {
    let mut take = |names| {
        let is_labelled = |two: &[Token]| {
            is_among(two[0].text, names) && (two[1].is_card() || two[1].is_linked())
        };
        let label = tokens.windows(2).position(is_labelled)?;
        tokens.drain(label..=label + 1).next_back()
    };
    let limits = [take("s swaps")?, take("t flips")?];
    let target = take("target 목표")?;
    let cards = tokens.into_iter().skip_while(|token| !token.is_card());
    let task: Vec<Token> = limits.into_iter().chain(cards).chain([target]).collect();
    // Above a bare deck, the same labels are a title.
    (task.len() > FULL_PACK / 2).then_some(task)
}

/// Grader input repeats its target, so it is never a deck.
pub fn resembles_task(tokens: &[Token]) -> bool {
    let has_line_of_limits = matches!(by_line(tokens)[..], [[s, _], next, ..] if next.len() != 2 && s.brackets.is_none());
    (tokens.len() == TASK_ENTRIES || (has_line_of_limits && tokens.len() > FULL_PACK / 2))
        && tokens[..2].iter().all(|token| !token.is_name())
        && !tokens[1..].iter().any(Token::is_linked)
        && !is_deck(tokens)
}

pub fn read_task(tokens: &[Token]) -> Result<(Deck, Notation, (Rules, Card)), InputError> {
    let swaps = read_field(tokens[0], Field::Swaps, TASK_SWAPS)?;
    let flips = read_field(tokens[1], Field::Flips, TASK_FLIPS)?;
    let (rest, last) = (&tokens[2..], tokens[tokens.len() - 1]);
    if tokens.len() != TASK_ENTRIES {
        check_words(rest)?;
        let missing =
            (0..FULL_PACK).find(|&card| rest.iter().all(|token| value(token) != Some(card)));
        return Err(last.error(Fault::TaskLength(rest.len(), missing)));
    }
    let (deck, notation) = read_deck(&rest[..FULL_PACK], false)?;
    let target = read_field(last, Field::Target, 0..=FULL_PACK - 1)?;
    let rules = Rules::nearest(FULL_PACK, swaps, flips);
    Ok((deck, notation, (rules, Card::new(target as u16))))
}

fn value(token: &Token) -> Option<usize> {
    usize::try_from(Notation::FromZero.value(token.item?)?).ok()
}

fn read_field(
    token: Token,
    field: Field,
    range: RangeInclusive<usize>,
) -> Result<usize, InputError> {
    let number = value(&token).filter(|number| range.contains(number));
    number.ok_or_else(|| token.error(Fault::TaskField(field, range)))
}
