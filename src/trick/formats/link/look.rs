//! The keys that any link may have, for how the page is shown.

use super::{LinkError, Reader, SWITCH, Writer};

/// Each has a catalogue in `static/locales`.
pub const LANGUAGES: &[&str] = &["en", "ko"];
pub const THEMES: &[&str] = &["light", "dark", "projector"];

const FIRST_NUMBERS: &[(&str, bool)] = &[("0", false), ("1", true)];

/// What a link leaves out is the user's own choice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Look {
    pub rings: Option<bool>,
    pub language: Option<&'static str>,
    pub theme: Option<&'static str>,
    /// Whether cards and positions are shown from 1. The link's own numbers count from 0 regardless.
    pub from_one: Option<bool>,
    pub pseudocode: Option<bool>,
    pub presenting: bool,
}

impl Look {
    pub(super) fn read(keys: &Reader) -> Result<Self, LinkError> {
        Ok(Self {
            rings: keys.choice("rings", SWITCH)?,
            language: keys.word("lang", LANGUAGES)?,
            theme: keys.word("theme", THEMES)?,
            from_one: keys.choice("from", FIRST_NUMBERS)?,
            pseudocode: keys.choice("pseudocode", SWITCH)?,
            presenting: keys.choice("present", SWITCH)?.unwrap_or(false),
        })
    }

    /// Adds these keys to a fragment that has none of them.
    pub fn added_to(self, fragment: String) -> String {
        let mut keys = Writer::after(fragment);
        keys.choice("rings", SWITCH, self.rings);
        keys.word("lang", self.language);
        keys.word("theme", self.theme);
        keys.choice("from", FIRST_NUMBERS, self.from_one);
        keys.choice("pseudocode", SWITCH, self.pseudocode);
        keys.choice("present", SWITCH, self.presenting.then_some(true));
        keys.finish()
    }
}
