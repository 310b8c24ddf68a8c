//! The lesson's pages, one to a file. The learner acts or predicts before each explanation.

mod arrows;
mod chance;
mod count;
mod cut;
mod fewer;
mod guess;
mod long;
mod pack;
mod practice;
mod prisoners;
mod rings;
mod rule;
mod signal;

use super::script::{Script, Told};
use crate::text::{Message, message};
use crate::trick::formats::link::LESSON_PAGES;
use crate::trick::{Card, Deck, Setup};

pub struct Chapter {
    pub title: fn() -> Message,
    pub script: fn(&mut Script) -> Told,
    pub is_optional: bool,
}

/// In the order of their names in a link.
pub const CHAPTERS: [Chapter; LESSON_PAGES.len()] = [
    Chapter { title: || message!("guess-title"), script: guess::script, is_optional: false },
    Chapter { title: || message!("arrows-title"), script: arrows::script, is_optional: false },
    Chapter { title: || message!("rings-title"), script: rings::script, is_optional: false },
    Chapter { title: || message!("long-title"), script: long::script, is_optional: false },
    Chapter { title: || message!("cut-title"), script: cut::script, is_optional: false },
    Chapter { title: || message!("count-title"), script: count::script, is_optional: false },
    Chapter { title: || message!("rule-title"), script: rule::script, is_optional: false },
    Chapter { title: || message!("pack-title"), script: pack::script, is_optional: false },
    Chapter { title: || message!("prisoners-title"), script: prisoners::script, is_optional: false },
    Chapter { title: || message!("fewer-title"), script: fewer::script, is_optional: true },
    Chapter { title: || message!("chance-title"), script: chance::script, is_optional: true },
    Chapter { title: || message!("practice-title"), script: practice::script, is_optional: false },
    Chapter { title: || message!("signal-title"), script: signal::script, is_optional: true },
];

/// The deck that the first three pages share. Its cycles have 4, 3 and 1 cards.
fn first_deck() -> Setup {
    eight_cards([3, 7, 2, 6, 1, 0, 5, 4], 5)
}

/// Cycles of 6 and 2.
fn long_deck() -> Setup {
    eight_cards([4, 5, 7, 6, 2, 0, 3, 1], 2)
}

/// With no swaps and four flips.
fn eight_cards(values: [i64; 8], target: u16) -> Setup {
    let deck = Deck::new(values).expect("the lesson's decks use every value once");
    Setup::fitted(deck, 0, 4).with_target(Card::new(target))
}
