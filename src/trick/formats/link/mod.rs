//! Links: all of a page's state, in a fragment that people can read and edit.
//!
//! People keep these in their slides. Keys may be added, but never change their meaning.

mod moves;
mod query;
mod table;
#[cfg(test)]
mod tests;

pub use table::Moment;

use super::excerpt;
use super::input::MOST_BYTES;
use crate::trick::DeckError;
use query::{Reader, Writer};

/// Where links for other people point. Set `CARD_TRICK_URL` when building a hosted copy.
pub const PUBLIC_ADDRESS: &str = match option_env!("CARD_TRICK_URL") {
    Some(address) => address,
    None => "http://127.0.0.1:8080/",
};

const SWITCH: &[(&str, bool)] = &[("on", true), ("off", false)];
const LANGUAGES: &[(&str, &str)] = &[("en", "en"), ("ko", "ko")];
const THEMES: &[(&str, &str)] = &[("light", "light"), ("dark", "dark"), ("projector", "projector")];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub route: Route,
    pub look: Look,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    /// The table, with a game if the link says anything about one.
    Table(Option<Moment>),
}

/// How the page is shown. What a link leaves out is the user's own choice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Look {
    pub rings: Option<bool>,
    pub language: Option<&'static str>,
    pub theme: Option<&'static str>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkError {
    TooLong,
    UnknownPage(String),
    NotInRange { key: &'static str, value: String, least: i128, most: i128 },
    NotAChoice { key: &'static str, value: String, choices: String },
    Repeated(&'static str),
    Contradiction(&'static str, &'static str),
    NotACard(String),
    DeckSize(usize),
    Deck(DeckError),
    NotAMove(String),
}

impl Link {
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
            "" | "table" => Route::Table(table::read(&keys, fresh_seed)?),
            _ => return Err(LinkError::UnknownPage(excerpt(path.trim_matches('/')))),
        };
        let look = Look {
            rings: keys.choice("rings", SWITCH)?,
            language: keys.choice("lang", LANGUAGES)?,
            theme: keys.choice("theme", THEMES)?,
        };
        Ok(Self { route, look })
    }

    /// The fragment, from its `#`.
    pub fn fragment(&self) -> String {
        let mut keys = match &self.route {
            Route::Table(moment) => table::write(moment.as_ref()),
        };
        keys.choice("rings", SWITCH, self.look.rings);
        keys.choice("lang", LANGUAGES, self.look.language);
        keys.choice("theme", THEMES, self.look.theme);
        keys.finish()
    }

    /// Whether two links differ only in how far the game has got, or in how it looks.
    pub fn is_same_game(&self, other: &Self) -> bool {
        match (&self.route, &other.route) {
            (Route::Table(Some(one)), Route::Table(Some(other))) => one.game.setup() == other.game.setup(),
            (one, other) => one == other,
        }
    }

    /// The whole address, on the copy of the page at `base`.
    pub fn address(&self, base: &str) -> String {
        let page = base.split_once('#').map_or(base, |(page, _)| page);
        format!("{page}{}", self.fragment())
    }
}
