use crate::formats::link::{LinkError, Query, Route};
use crate::trick::FULL_PACK;
use std::ops::RangeInclusive;

pub const MAT_SIZES: RangeInclusive<usize> = 2..=FULL_PACK;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WorksheetRoute {
    pub seed: u64,
}

impl Route for WorksheetRoute {
    const PAGE: &'static str = "worksheet";

    fn read(query: &Query, fresh_seed: u64) -> Result<Self, LinkError> {
        Ok(Self {
            seed: query.seed()?.unwrap_or(fresh_seed),
        })
    }

    fn write(&self, query: &mut Query) {
        query.add("seed", self.seed);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MatRoute {
    pub cards: usize,
}

impl Route for MatRoute {
    const PAGE: &'static str = "mat";

    fn read(query: &Query, _: u64) -> Result<Self, LinkError> {
        Ok(Self {
            cards: query.number("cards", MAT_SIZES)?.unwrap_or(FULL_PACK),
        })
    }

    fn write(&self, query: &mut Query) {
        query.add("cards", self.cards);
    }
}
