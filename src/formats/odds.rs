use crate::formats::link::{LinkError, Query, Route, read_rules, write_rules};
use crate::trick::odds::{Method, Plan};
use crate::trick::{DECK_SIZES, FULL_PACK};
use std::ops::RangeInclusive;

/// The page will deal this many decks.
pub const EXPERIMENT_DECKS: RangeInclusive<u64> = 10..=100_000_000;
pub const USUAL_DECKS: u64 = 10_000;

const KEYS: [&str; 6] = ["cards", "swaps", "flips", "decks", "seed", "baselines"];

/// The route has a plan if the link gives any of its settings.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OddsRoute(pub Option<Plan>);

impl Route for OddsRoute {
    const PAGE: &'static str = "odds";

    fn read(query: &Query, fresh_seed: u64) -> Result<Self, LinkError> {
        if !KEYS.iter().any(|key| query.has(key)) {
            return Ok(Self(None));
        }
        let cards = query.number("cards", DECK_SIZES)?.unwrap_or(FULL_PACK);
        Ok(Self(Some(Plan {
            rules: read_rules(query, cards)?,
            decks: query
                .number("decks", EXPERIMENT_DECKS)?
                .unwrap_or(USUAL_DECKS),
            seed: query.seed()?.unwrap_or(fresh_seed),
            key: 0,
            methods: Method::compared(query.switch("baselines")?.unwrap_or(true)),
        })))
    }

    fn write(&self, query: &mut Query) {
        let Some(plan) = &self.0 else { return };
        write_rules(query, plan.rules);
        query.add("decks", plan.decks);
        query.add("seed", plan.seed);
        query.add_switch("baselines", Some(plan.has_baselines()));
    }
}
