//! In the cycle notation `(0 2 4)(1 3)`, position 0 holds 2, position 2 holds 4, and 4 holds 0.

use super::token::{Gap, Token, by_brackets};
use super::values::{check_size, first_repeat, read_deck};
use super::{Fault, InputError};

/// Bracketed numbers are a deck as cycles or as a row, so only the brackets and the `title` can
/// tell. The answer is `None` if nobody would take them for cycles.
pub fn are_cycles(tokens: &[Token], title: &str) -> Option<bool> {
    let groups = by_brackets(tokens);
    let are_round = tokens
        .iter()
        .all(|token| token.brackets.is_some_and(|pair| pair.are_round));
    let has_commas = tokens[1..]
        .iter()
        .any(|token| token.gap_before == Gap::Comma);
    // SymPy prints a cycle as `Permutation(0, 2, 1)`.
    let is_constructed = title.contains("Permutation(") || title.contains("Cycle(");
    let is_announced = is_constructed || title.to_ascii_lowercase().contains("cycle");
    let is_one_line = tokens[0].line == tokens[tokens.len() - 1].line;
    match groups.len() {
        1 if are_round && is_constructed => Some(true),
        1 => (are_round && !has_commas).then_some(is_announced),
        // A list of one-card tuples is no `(0)(1)`.
        count if count == tokens.len() && (has_commas || !is_one_line) => None,
        _ => Some(are_round || (!tokens[0].is_name() && (is_announced || !are_rows(&groups)))),
    }
}

/// Rows are equally long. The last of three or more may fall short, unless each starts with its
/// lowest number, as a program's cycles do.
fn are_rows(groups: &[&[Token]]) -> bool {
    let (full, last) = (&groups[..groups.len() - 1], groups[groups.len() - 1]);
    let width = groups[0].len();
    let starts_low = |group: &&[Token]| group.iter().all(|card| card.number() >= group[0].number());
    let may_fall_short = full.len() > 1 && !groups.iter().all(starts_low);
    full.iter().all(|row| row.len() == width)
        && (last.len() == width || (last.len() < width && may_fall_short))
}

pub fn row<'a>(tokens: &[Token<'a>]) -> Result<Vec<Token<'a>>, InputError> {
    if let Some(word) = tokens.iter().find(|token| !token.is_card()) {
        return Err(word.error(Fault::NotACard(None)));
    }
    check_size(tokens)?;
    if let Some([_, second]) = first_repeat(tokens) {
        return Err(tokens[second].error(Fault::CyclesShare));
    }
    if let Some(highest) = tokens.iter().max_by_key(|token| token.number())
        && let Some(lacking) = (1..highest.number().unwrap_or(0))
            .find(|&number| tokens.iter().all(|token| token.number() != Some(number)))
    {
        return Err(highest.error(Fault::CyclesLack(lacking)));
    }
    let (listed, _) = read_deck(tokens, true)?;
    let successors = by_brackets(tokens)
        .into_iter()
        .flat_map(|cycle| cycle[1..].iter().chain(&cycle[..1]));
    let mut row = tokens.to_vec();
    for (card, successor) in listed.cards().iter().zip(successors) {
        row[card.value()] = *successor;
    }
    Ok(row)
}
