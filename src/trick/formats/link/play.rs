//! The keys of a link to a challenge.

use super::{LinkError, Reader, Writer, moves, query};
use crate::trick::challenge::{Act, Attempt, Kind, LEVELS, Level};
use crate::trick::formats::{excerpt, joined};
use crate::trick::{Card, Move, Position};
use std::rc::Rc;

/// Far more than anyone plays, and few enough to replay at once.
const MOST_ACTS: usize = 5000;

const WORDS: [(&str, Act); 6] = [
    ("undo", Act::Undo),
    ("done", Act::Done),
    ("stop", Act::GiveUp),
    ("call", Act::Call),
    ("hint", Act::Hint),
    ("next", Act::Next),
];

pub fn read(keys: &Reader, fresh_seed: u64) -> Result<Option<Rc<Attempt>>, LinkError> {
    let Some(kind) = keys.choice("challenge", Kind::NAMES)? else { return Ok(None) };
    let level = Level { kind, index: keys.number("level", 1..=LEVELS)?.unwrap_or(1) - 1 };
    let mut attempt = Attempt::new(level, keys.number("seed", 0..=u64::MAX)?.unwrap_or(fresh_seed));
    for (count, item) in (1..).zip(query::items(keys.text("moves")?.unwrap_or(""))) {
        if count > MOST_ACTS || !read_act(&item.to_ascii_lowercase()).is_some_and(|act| attempt.apply(act)) {
            return Err(LinkError::NotPlayable { count, word: excerpt(item) });
        }
    }
    Ok(Some(Rc::new(attempt)))
}

fn read_act(text: &str) -> Option<Act> {
    let position = |index| u16::try_from(index).ok().map(Position::new);
    match moves::read_move(text) {
        Some(Move::Swap(a, b)) => Some(Act::Swap(position(a)?, position(b)?)),
        Some(Move::Flip(index)) => position(index).map(Act::Flip),
        _ => match WORDS.iter().find(|&&(word, _)| word == text) {
            Some(&(_, act)) => Some(act),
            None => text.strip_prefix('n')?.parse().ok().map(Card::new).map(Act::Name),
        },
    }
}

pub fn write(attempt: Option<&Attempt>) -> Writer {
    let Some(attempt) = attempt else { return Writer::new("play") };
    let mut keys = write_level(attempt.level());
    keys.value("seed", attempt.seed());
    if !attempt.acts().is_empty() {
        keys.value("moves", joined(&attempt.acts().iter().map(write_act).collect::<Vec<_>>(), ","));
    }
    keys
}

/// With no seed, so that whoever opens it gets new deals.
pub fn write_level(level: Level) -> Writer {
    let mut keys = Writer::new("play");
    keys.choice("challenge", Kind::NAMES, Some(level.kind));
    keys.value("level", level.index + 1);
    keys
}

fn write_act(act: &Act) -> String {
    match *act {
        Act::Swap(a, b) => Move::Swap(a.into(), b.into()).to_string(),
        Act::Flip(position) => Move::Flip(position.into()).to_string(),
        Act::Name(card) => format!("n{card}"),
        _ => WORDS.iter().filter(|(_, named)| named == act).map(|&(word, _)| word).collect(),
    }
}
