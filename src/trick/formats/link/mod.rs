//! Links: all of a page's state, in a fragment that people can read and edit.
//!
//! People keep these in their slides. Keys may be added, but never change their meaning.

mod classroom;
mod look;
mod moves;
mod odds;
mod play;
mod query;
mod table;
#[cfg(test)]
mod tests;

pub use classroom::{Bookmark, LESSON_PAGES, MAT_SIZES, PRACTICE_PAGE, Printout};
pub use look::{LANGUAGES, Look, THEMES};
pub use moves::read as read_moves;
pub use odds::{PAGE_DECKS, USUAL_DECKS};
pub use table::Moment;

use super::excerpt;
use super::input::MOST_BYTES;
use crate::trick::challenge::{Attempt, Level};
use crate::trick::odds::Plan;
use crate::trick::{DeckError, Game};
use query::{Reader, Writer};
use std::rc::Rc;

/// Where links for other people point. Set `CARD_TRICK_URL` when building a hosted copy.
pub const PUBLIC_ADDRESS: Option<&str> = option_env!("CARD_TRICK_URL");

const SWITCH: &[(&str, bool)] = &[("on", true), ("off", false)];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub route: Route,
    pub look: Look,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    /// The table, with a game if the link says anything about one.
    Table(Option<Moment>),
    /// The table, with one deck for a whole class. Each student names a target of their own.
    Class {
        moment: Moment,
        is_named: bool,
    },
    /// A challenge, or the menu of them.
    Play(Option<Rc<Attempt>>),
    /// The odds, with their settings if the link gives any.
    Odds(Option<Plan>),
    /// The lesson, at a page if the link names one.
    Learn(Option<Bookmark>),
    /// Code never travels in a link.
    Code,
    Print(Printout),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkError {
    TooLong,
    UnknownPage(String),
    NotInRange {
        key: &'static str,
        value: String,
        least: i128,
        most: i128,
    },
    NotAChoice {
        key: &'static str,
        value: String,
        choices: String,
    },
    Repeated(&'static str),
    Contradiction(&'static str, &'static str),
    NotACard(String),
    DeckSize(usize),
    Deck(DeckError),
    NotAMove(String),
    /// An item of a challenge's `moves`, counted from 1.
    NotPlayable {
        count: usize,
        word: String,
    },
}

impl From<Route> for Link {
    fn from(route: Route) -> Self {
        Self { route, look: Look::default() }
    }
}

impl Link {
    /// A fragment that starts `level` with new deals each time that it is opened.
    pub fn fragment_for(level: Level) -> String {
        play::write_level(level).finish()
    }

    /// `game` from its deal, with the rings on.
    pub fn replay(game: Game) -> Self {
        Self { route: Route::Table(Some(Moment::start(game))), look: Look { rings: Some(true), ..Look::default() } }
    }

    /// Reads a fragment, or a whole address. `fresh_seed` decides whatever the link leaves to chance.
    pub fn parse(address: &str, fresh_seed: u64) -> Result<Self, LinkError> {
        if address.len() > MOST_BYTES {
            return Err(LinkError::TooLong);
        }
        let fragment = address.split_once('#').map_or(address, |(_, fragment)| fragment).trim();
        let (path, query) = match fragment.split_once('?') {
            Some(parts) => parts,
            None if fragment.contains('=') => ("", fragment),
            None => (fragment, ""),
        };
        let keys = Reader::new(query);
        let route = match path.trim_matches('/').to_ascii_lowercase().as_str() {
            "" | "table" => match (table::read(&keys, fresh_seed)?, keys.choice("class", SWITCH)?) {
                (Some(moment), Some(true)) => Route::Class { moment, is_named: keys.has("target") },
                (moment, _) => Route::Table(moment),
            },
            "odds" => Route::Odds(odds::read(&keys, fresh_seed)?),
            "code" => Route::Code,
            "learn" => Route::Learn(Bookmark::read(&keys, fresh_seed)?),
            "worksheet" => Route::Print(Printout::read_worksheet(&keys, fresh_seed)?),
            "mat" => Route::Print(Printout::read_mat(&keys)?),
            "play" => Route::Play(play::read(&keys, fresh_seed)?),
            _ => return Err(LinkError::UnknownPage(excerpt(path.trim_matches('/')))),
        };
        Ok(Self { route, look: Look::read(&keys)? })
    }

    /// The fragment, from its `#`.
    pub fn fragment(&self) -> String {
        let keys = match &self.route {
            Route::Table(None) => Writer::new("table"),
            Route::Table(Some(moment)) => table::write(moment, true),
            Route::Class { moment, is_named } => {
                let mut keys = table::write(moment, *is_named);
                keys.choice("class", SWITCH, Some(true));
                keys
            }
            Route::Learn(bookmark) => bookmark.map_or_else(|| Writer::new("learn"), Bookmark::write),
            Route::Code => Writer::new("code"),
            Route::Print(printout) => printout.write(),
            Route::Odds(plan) => odds::write(plan.as_ref()),
            Route::Play(attempt) => play::write(attempt.as_deref()),
        };
        self.look.added_to(keys.finish())
    }

    /// Whether two links differ only in how far the game has got, or in how it looks.
    pub fn is_same_game(&self, other: &Self) -> bool {
        match (&self.route, &other.route) {
            (Route::Table(Some(one)), Route::Table(Some(other))) => one.game.setup() == other.game.setup(),
            (Route::Class { moment: one, .. }, Route::Class { moment: other, .. }) => {
                one.game.setup().deck() == other.game.setup().deck()
            }
            (Route::Play(Some(one)), Route::Play(Some(other))) => {
                (one.level(), one.seed()) == (other.level(), other.seed())
            }
            (Route::Odds(_), Route::Odds(_)) | (Route::Print(_), Route::Print(_)) => true,
            (one, other) => one == other,
        }
    }

    /// The whole address, on the copy of the page at `base`.
    pub fn address(&self, base: &str) -> String {
        let page = base.split_once('#').map_or(base, |(page, _)| page);
        format!("{page}{}", self.fragment())
    }
}
