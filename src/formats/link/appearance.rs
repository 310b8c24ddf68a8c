//! Any link may have these keys, which say how the page is shown.

use super::{LinkError, Query};
use crate::formats::{LANGUAGES, Language};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    Light,
    Dark,
    Projector,
}

impl Theme {
    pub const ALL: [Self; 3] = [Self::Light, Self::Dark, Self::Projector];

    pub fn name(self) -> &'static str {
        match self {
            Self::Light => "light",
            Self::Dark => "dark",
            Self::Projector => "projector",
        }
    }
}

/// Whatever a link leaves out is the person's own choice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Appearance {
    pub language: Option<Language>,
    pub theme: Option<Theme>,
    /// This affects only how numbers are shown. The link's own numbers always count from 0.
    pub counts_from_one: Option<bool>,
    pub shows_faces: Option<bool>,
    pub shows_pseudocode: Option<bool>,
    pub is_presenting: bool,
}

impl Appearance {
    pub(super) fn read(query: &Query) -> Result<Self, LinkError> {
        Ok(Self {
            language: query.choice("lang", LANGUAGES.iter().copied(), |language| language.tag)?,
            theme: query.choice("theme", Theme::ALL, Theme::name)?,
            counts_from_one: query.choice("from", [false, true], first_number)?,
            shows_faces: query.switch("faces")?,
            shows_pseudocode: query.switch("pseudocode")?,
            is_presenting: query.switch("present")?.unwrap_or(false),
        })
    }

    pub(super) fn write(self, query: &mut Query) {
        query.add_some("lang", self.language.map(|language| language.tag));
        query.add_some("theme", self.theme.map(Theme::name));
        query.add_some("from", self.counts_from_one.map(first_number));
        query.add_switch("faces", self.shows_faces);
        query.add_switch("pseudocode", self.shows_pseudocode);
        query.add_switch("present", self.is_presenting.then_some(true));
    }
}

fn first_number(counts_from_one: bool) -> &'static str {
    if counts_from_one { "1" } else { "0" }
}
