//! The keys of a link to the odds.

use super::{LinkError, Reader, SWITCH, Writer, table};
use crate::trick::odds::{Method, Plan};
use crate::trick::{DECK_SIZES, FULL_PACK};
use std::ops::RangeInclusive;

/// How many decks the page will deal.
pub const PAGE_DECKS: RangeInclusive<u64> = 10..=100_000_000;
pub const USUAL_DECKS: u64 = 10_000;

const KEYS: [&str; 6] = ["cards", "swaps", "flips", "decks", "seed", "baselines"];

pub fn read(keys: &Reader, fresh_seed: u64) -> Result<Option<Plan>, LinkError> {
    if !KEYS.iter().any(|key| keys.has(key)) {
        return Ok(None);
    }
    Ok(Some(Plan {
        rules: table::read_rules(keys, keys.number("cards", DECK_SIZES)?.unwrap_or(FULL_PACK))?,
        decks: keys.number("decks", PAGE_DECKS)?.unwrap_or(USUAL_DECKS),
        seed: keys.number("seed", 0..=u64::MAX)?.unwrap_or(fresh_seed),
        key: 0,
        methods: Method::compared(keys.choice("baselines", SWITCH)?.unwrap_or(true)),
    }))
}

pub fn write(plan: Option<&Plan>) -> Writer {
    let mut keys = Writer::new("odds");
    if let Some(plan) = plan {
        table::write_rules(&mut keys, plan.rules);
        keys.value("decks", plan.decks);
        keys.value("seed", plan.seed);
        keys.choice("baselines", SWITCH, Some(plan.methods.len() > 1));
    }
    keys
}
