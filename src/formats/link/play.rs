//! A link to Play opens its menu, a duel or a challenge.

use super::duel::{DAILY, DUEL};
use super::moves::read_move;
use super::{DuelRoute, Link, LinkError, Query, Route};
use crate::activity::challenge::{Act, Attempt, CHALLENGES, LEVELS, Level, SavedAttempt};
use crate::formats::quoting::excerpt;
use crate::trick::{Card, Move, Position};
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PlayRoute {
    Menu,
    Duel(DuelRoute),
    /// The link opens the person's unfinished attempt at the level, or else new deals.
    Level(Level),
    Attempt(Rc<Attempt>),
}

impl Route for PlayRoute {
    const PAGE: &'static str = "play";

    fn read(query: &Query, fresh_seed: u64) -> Result<Self, LinkError> {
        let names = [DUEL, DAILY]
            .into_iter()
            .chain(CHALLENGES.iter().map(|challenge| challenge.name));
        if let Some(name @ (DUEL | DAILY)) = query.choice("challenge", names, |name| name)? {
            return DuelRoute::read(query, name, fresh_seed).map(Self::Duel);
        }
        let Some(level) = read_level(query)? else {
            return Ok(Self::Menu);
        };
        if !query.has("seed") && !query.has("moves") {
            return Ok(Self::Level(level));
        }
        let mut attempt = Attempt::new(level, query.seed()?.unwrap_or(fresh_seed));
        for (count, item) in (1..).zip(query.items("moves")?) {
            let is_played = read_act(item).is_some_and(|act| attempt.apply(act));
            if !is_played {
                return Err(LinkError::NotPlayable {
                    count,
                    word: excerpt(item),
                });
            }
        }
        Ok(Self::Attempt(Rc::new(attempt)))
    }

    fn write(&self, query: &mut Query) {
        match self {
            Self::Menu => {}
            Self::Duel(route) => route.write(query),
            Self::Level(level) => write_level(query, *level),
            Self::Attempt(attempt) => SavedAttempt::of(attempt).write(query),
        }
    }

    fn is_new_visit_after(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Attempt(attempt), Self::Attempt(earlier)) => {
                attempt.level() != earlier.level() || attempt.seed() != earlier.seed()
            }
            (Self::Duel(route), Self::Duel(earlier)) => route.is_new_visit_after(earlier),
            _ => self != earlier,
        }
    }
}

/// A transcript has the same keys as an attempt, and is read without being played.
impl SavedAttempt {
    pub fn from_link(link: &Link) -> Option<Self> {
        let query = link.query();
        let acts: Option<_> = query.items("moves").ok()?.map(read_act).collect();
        Some(Self {
            level: read_level(query).ok()??,
            seed: query.seed().ok()??,
            acts: acts?,
        })
    }

    pub fn href(&self) -> String {
        let mut query = Query::default();
        self.write(&mut query);
        format!("{}{query}", PlayRoute::Menu.href())
    }

    fn write(&self, query: &mut Query) {
        write_level(query, self.level);
        query.add("seed", self.seed);
        query.add_items("moves", self.acts.iter().copied().map(write_act));
    }
}

fn read_level(query: &Query) -> Result<Option<Level>, LinkError> {
    let Some(challenge) = query.choice("challenge", CHALLENGES, |challenge| challenge.name)? else {
        return Ok(None);
    };
    let number = query.number("level", 1..=LEVELS)?.unwrap_or(1);
    Ok(Some(Level {
        challenge,
        index: number - 1,
    }))
}

fn write_level(query: &mut Query, level: Level) {
    query.add("challenge", level.challenge.name);
    query.add("level", level.number());
}

fn read_act(text: &str) -> Option<Act> {
    let position = |index| u16::try_from(index).ok().map(Position::new);
    match read_move(text) {
        Some(Move::Swap(a, b)) => Some(Act::Swap(position(a)?, position(b)?)),
        Some(Move::Done) => Some(Act::Done),
        Some(Move::Flip(index)) => Some(Act::Flip(position(index)?)),
        Some(Move::Stop) => Some(Act::GiveUp),
        None => match text.to_ascii_lowercase().as_str() {
            "undo" => Some(Act::Undo),
            "call" => Some(Act::Call),
            "hint" => Some(Act::Hint),
            "next" => Some(Act::Next),
            other => Some(Act::Name(Card::new(other.strip_prefix('n')?.parse().ok()?))),
        },
    }
}

fn write_act(act: Act) -> String {
    match act {
        Act::Swap(a, b) => Move::swap(a, b).to_string(),
        Act::Done => Move::Done.to_string(),
        Act::Flip(position) => Move::flip(position).to_string(),
        Act::GiveUp => Move::Stop.to_string(),
        Act::Undo => "undo".into(),
        Act::Call => "call".into(),
        Act::Hint => "hint".into(),
        Act::Next => "next".into(),
        Act::Name(card) => format!("n{card}"),
    }
}
