//! The Table and the Odds share the keys of the rules.

use super::{LinkError, Query};
use crate::trick::Rules;

pub fn read_rules(query: &Query, cards: usize) -> Result<Rules, LinkError> {
    let usual = Rules::usual(cards);
    let swaps = query.number("swaps", 0..=cards)?.unwrap_or(usual.swaps());
    let flips = query.number("flips", 1..=cards)?.unwrap_or(usual.flips());
    Ok(Rules::nearest(cards, swaps, flips))
}

pub fn write_rules(query: &mut Query, rules: Rules) {
    query.add("cards", rules.cards());
    query.add("swaps", rules.swaps());
    query.add("flips", rules.flips());
}
