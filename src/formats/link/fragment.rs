//! A link is a page and its keys: `#/table?seed=7`. Each page's route reads and writes the keys.

use super::cut_short::is_cut_short;
use super::{Appearance, LinkError, Query, mail};
use crate::formats::input::MOST_BYTES;
use crate::formats::quoting::excerpt;
use std::fmt;

/// Links for other people point here. Set `CARD_TRICK_URL` when building a hosted copy.
pub const PUBLIC_ADDRESS: Option<&str> = option_env!("CARD_TRICK_URL");

/// The executable can be downloaded here. Set `CARD_TRICK_DOWNLOAD_URL` when building.
pub const DOWNLOAD_ADDRESS: Option<&str> = option_env!("CARD_TRICK_DOWNLOAD_URL");

/// A link that names no page opens this one.
const FIRST_PAGE: &str = "table";
/// Duels and challenges share this page.
pub const PLAY_PAGE: &str = "play";

/// A route is what the links to one page can say.
pub trait Route: Sized {
    const PAGE: &'static str;

    /// `fresh_seed` decides whatever the link leaves to chance.
    fn read(query: &Query, fresh_seed: u64) -> Result<Self, LinkError>;

    fn write(&self, query: &mut Query);

    /// Back leads from a new visit to `earlier`. A new game is a new visit, and a move is not.
    fn is_new_visit_after(&self, _earlier: &Self) -> bool {
        false
    }

    fn link(&self) -> Link {
        Link::written(Self::PAGE, |query| self.write(query))
    }

    fn href(&self) -> String {
        self.link().to_string()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    page: String,
    query: Query,
}

impl Link {
    pub fn written(page: &str, write: impl FnOnce(&mut Query)) -> Self {
        let mut link = Self::to_page(page);
        write(&mut link.query);
        link
    }

    /// A link with no keys opens the page as it was left.
    pub fn to_page(page: &str) -> Self {
        Self {
            page: page.to_owned(),
            query: Query::default(),
        }
    }

    /// The text may be a fragment or a whole address, as it was written or as it came through mail.
    pub fn parse(address: &str) -> Result<Self, LinkError> {
        if address.len() > MOST_BYTES {
            return Err(LinkError::TooLong);
        }
        let fragment = mail::fragment_in(address);
        let fragment = mail::unescaped(fragment.as_deref().unwrap_or(address.trim()));
        let (path, query) = match fragment.split_once(['?', '&']).unwrap_or((&fragment, "")) {
            (path, _) if mail::without_punctuation(path).contains('=') => ("", fragment.as_str()),
            parts => parts,
        };
        let page = match mail::without_punctuation(path).trim_matches('/') {
            "" => FIRST_PAGE,
            page => page,
        };
        if is_cut_short(page, query) {
            return Err(LinkError::CutShort);
        }
        Ok(Self {
            page: page.to_owned(),
            query: Query::parse(query),
        })
    }

    pub fn is_to_page(&self, page: &str) -> bool {
        self.page.eq_ignore_ascii_case(page)
    }

    pub fn unknown_page(&self) -> LinkError {
        LinkError::UnknownPage(excerpt(&self.page))
    }

    pub fn route<R: Route>(&self, fresh_seed: u64) -> Result<R, LinkError> {
        if self.is_to_page(R::PAGE) {
            R::read(&self.query, fresh_seed)
        } else {
            Err(self.unknown_page())
        }
    }

    pub fn query(&self) -> &Query {
        &self.query
    }

    pub fn appearance(&self) -> Result<Appearance, LinkError> {
        Appearance::read(&self.query)
    }

    /// The link must not have any of the appearance's keys yet.
    pub fn with_appearance(mut self, appearance: Appearance) -> Self {
        appearance.write(&mut self.query);
        self
    }

    pub fn address(&self, base: &str) -> String {
        let page = base.split_once('#').map_or(base, |(page, _)| page);
        format!("{page}{self}")
    }
}

/// A link displays as its fragment, from the `#`.
impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#/{}{}", self.page, self.query)
    }
}
