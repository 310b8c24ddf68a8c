//! Each page of the lesson has a file. The learner acts or predicts before each explanation.

mod arrows;
mod chance;
mod count;
mod cut;
mod decks;
mod fewer;
mod guess;
mod long;
mod pack;
mod practice;
mod prisoners;
mod rings;
mod rule;
mod signal;

use super::script::{Script, ScriptResult};
use crate::activity::lesson::PAGES;
use crate::text::{Message, message};

pub struct Chapter {
    pub title: fn() -> Message,
    pub script: fn(&mut Script) -> ScriptResult,
    pub is_optional: bool,
}

impl Chapter {
    const fn new(title: fn() -> Message, script: fn(&mut Script) -> ScriptResult) -> Self {
        Self {
            title,
            script,
            is_optional: false,
        }
    }

    const fn optional(self) -> Self {
        Self {
            is_optional: true,
            ..self
        }
    }
}

/// The chapters are in the order of their names in [`PAGES`].
pub const CHAPTERS: [Chapter; PAGES.len()] = [
    Chapter::new(|| message!("guess-title"), guess::script),
    Chapter::new(|| message!("arrows-title"), arrows::script),
    Chapter::new(|| message!("rings-title"), rings::script),
    Chapter::new(|| message!("long-title"), long::script),
    Chapter::new(|| message!("cut-title"), cut::script),
    Chapter::new(|| message!("count-title"), count::script),
    Chapter::new(|| message!("rule-title"), rule::script),
    Chapter::new(|| message!("pack-title"), pack::script),
    Chapter::new(|| message!("prisoners-title"), prisoners::script),
    Chapter::new(|| message!("fewer-title"), fewer::script).optional(),
    Chapter::new(|| message!("chance-title"), chance::script).optional(),
    Chapter::new(|| message!("practice-title"), practice::script),
    Chapter::new(|| message!("signal-title"), signal::script).optional(),
];
