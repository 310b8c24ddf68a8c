//! Cards may come with their positions and no headings, in pairs or as one line over another.

use super::token::{Gap, Token, by_brackets, by_line, is_counting};
use super::values::{check_words, is_deck};
use super::{Fault, InputError};

/// The upper line must count, and gives the positions of the cards below it.
pub fn two_lines<'t, 'a>(tokens: &'t [Token<'a>]) -> Option<[&'t [Token<'a>]; 2]> {
    let [upper, lower] = by_line(tokens)[..] else {
        return None;
    };
    let is_even = upper.len() == lower.len() && upper.len() > 2;
    (is_even && is_counting(upper) && !is_deck(tokens)).then_some([upper, lower])
}

/// Tokens that are not pairs give `None`.
pub fn row<'a>(mut tokens: &[Token<'a>]) -> Result<Option<Vec<Token<'a>>>, InputError> {
    // pandas heads a column that has no name with a 0, and counts the lines below from 0.
    if let [heading, index, ..] = tokens
        && [heading.number(), index.number()] == [Some(0); 2]
        && heading.line != index.line
    {
        tokens = &tokens[1..];
    }
    let (pairs @ [_, _, ..], []) = tokens.as_chunks::<2>() else {
        return Ok(None);
    };
    let (left, right): (Vec<Token>, Vec<Token>) = pairs.iter().map(|&[a, b]| (a, b)).unzip();
    let are_linked = right.iter().all(Token::is_linked) && !left[1..].iter().any(Token::is_linked);
    // With no commas, tuples would be cycles.
    let is_tuple =
        |group: &&[Token]| matches!(group, [_, second] if second.gap_before == Gap::Comma);
    let are_set_apart = by_line(tokens).iter().all(|line| line.len() == 2)
        || by_brackets(tokens).iter().all(is_tuple);
    let most = |side: &[Token], test: fn(&Token) -> bool| {
        2 * side.iter().filter(|token| test(token)).count() > side.len()
    };
    let are_names = |side| most(side, |token| token.is_name());
    let are_numbers = |side| most(side, |token| token.number().is_some());
    let is_list = is_counting(&left) && (are_names(&right) || (are_set_apart && !is_deck(tokens)));

    if (are_linked || are_set_apart) && are_names(&left) && are_numbers(&right) {
        in_order(&right, &left).map(Some)
    } else if is_list || are_linked || (are_set_apart && are_names(&right) && are_numbers(&left)) {
        in_order(&left, &right).map(Some)
    } else if are_set_apart && are_numbers(&left) && is_deck(&left) && is_deck(&right) {
        Err(left[0].error(Fault::UnclearColumns))
    } else {
        Ok(None)
    }
}

/// The positions may run from 0 or from 1, in any order.
pub fn in_order<'a>(
    positions: &[Token],
    cards: &[Token<'a>],
) -> Result<Vec<Token<'a>>, InputError> {
    let has = |number| positions.iter().any(|token| token.number() == Some(number));
    let first = usize::from(!has(0) && has(cards.len() as i64));
    let mut row = vec![None; cards.len()];
    for (position, card) in positions.iter().zip(cards) {
        let index = position
            .number()
            .and_then(|number| usize::try_from(number).ok()?.checked_sub(first));
        let Some(slot @ None) = index.and_then(|index| row.get_mut(index)) else {
            check_words(&[*card])?;
            return Err(position.error(Fault::BadPosition(first..=first + cards.len() - 1)));
        };
        *slot = Some(Token {
            written_position: position.number(),
            ..*card
        });
    }
    Ok(row.into_iter().flatten().collect())
}
