//! The keys of a link to the lesson, or to something to print.

use super::{LinkError, Reader, Writer};
use crate::trick::FULL_PACK;
use std::ops::RangeInclusive;

/// The lesson's pages, in order. Links go by name, so that a page can be added anywhere.
pub const LESSON_PAGES: &[&str] = &[
    "guess",
    "arrows",
    "rings",
    "long",
    "cut",
    "count",
    "rule",
    "pack",
    "prisoners",
    "fewer",
    "chance",
    "practice",
    "signal",
];

/// The one page that a seed changes.
pub const PRACTICE_PAGE: usize = 11;

pub const MAT_SIZES: RangeInclusive<usize> = 2..=FULL_PACK;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bookmark {
    /// An index into [`LESSON_PAGES`].
    pub page: usize,
    /// Decides the practice questions.
    pub seed: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Printout {
    Worksheet { seed: u64 },
    Mat { cards: usize },
}

impl Bookmark {
    pub(super) fn read(keys: &Reader, fresh_seed: u64) -> Result<Option<Self>, LinkError> {
        let seed = keys.number("seed", 0..=u64::MAX)?.unwrap_or(fresh_seed);
        Ok(keys.index("page", LESSON_PAGES)?.map(|page| Self { page, seed }))
    }

    pub(super) fn write(self) -> Writer {
        let mut keys = Writer::new("learn");
        keys.value("page", LESSON_PAGES[self.page]);
        if self.page == PRACTICE_PAGE {
            keys.value("seed", self.seed);
        }
        keys
    }
}

impl Printout {
    pub(super) fn read_worksheet(keys: &Reader, fresh_seed: u64) -> Result<Self, LinkError> {
        Ok(Self::Worksheet { seed: keys.number("seed", 0..=u64::MAX)?.unwrap_or(fresh_seed) })
    }

    pub(super) fn read_mat(keys: &Reader) -> Result<Self, LinkError> {
        Ok(Self::Mat { cards: keys.number("cards", MAT_SIZES)?.unwrap_or(FULL_PACK) })
    }

    pub(super) fn write(self) -> Writer {
        let (page, key, value) = match self {
            Self::Worksheet { seed } => ("worksheet", "seed", seed),
            Self::Mat { cards } => ("mat", "cards", cards as u64),
        };
        let mut keys = Writer::new(page);
        keys.value(key, value);
        keys
    }
}
