//! The page remembers these preferences between visits.

use super::Stored;
use crate::activity::Speed;
use crate::formats::link::{Appearance, Theme};
use crate::formats::{LANGUAGES, Language};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Preferences {
    /// The rings have no preference until the person has used their switch.
    pub shows_rings: Option<bool>,
    pub shows_faces: bool,
    pub counts_from_one: bool,
    pub shows_pseudocode: bool,
    pub has_sound: bool,
    pub speed: Speed,
    /// With no language chosen, the page follows the browser.
    pub language: Option<Language>,
    /// With no theme chosen, the page follows the system.
    pub theme: Option<Theme>,
    pub has_seen_opening: bool,
}

impl Preferences {
    pub fn overridden_by(self, appearance: Appearance) -> Self {
        Self {
            counts_from_one: appearance.counts_from_one.unwrap_or(self.counts_from_one),
            shows_faces: appearance.shows_faces.unwrap_or(self.shows_faces),
            shows_pseudocode: appearance.shows_pseudocode.unwrap_or(self.shows_pseudocode),
            language: appearance.language.or(self.language),
            theme: appearance.theme.or(self.theme),
            ..self
        }
    }

    pub fn is_first_visit(self) -> bool {
        !self.has_seen_opening && self.shows_rings.is_none()
    }
}

impl Stored {
    pub fn preferences(&self) -> Preferences {
        let is_on = |name| self.get(name) == Some("true");
        let factor = self.get("speed").and_then(|factor| factor.parse().ok());
        Preferences {
            shows_rings: self.get("rings").and_then(|value| value.parse().ok()),
            shows_faces: is_on("faces"),
            counts_from_one: is_on("from-one"),
            shows_pseudocode: is_on("pseudocode"),
            has_sound: is_on("sound"),
            speed: Speed::ALL
                .into_iter()
                .find(|speed| factor == Some(speed.factor()))
                .unwrap_or_default(),
            language: LANGUAGES
                .iter()
                .copied()
                .find(|language| self.get("lang") == Some(language.tag)),
            theme: Theme::ALL
                .into_iter()
                .find(|theme| self.get("theme") == Some(theme.name())),
            has_seen_opening: is_on("introduced"),
        }
    }

    /// A default is left out.
    pub fn set_preferences(&mut self, preferences: Preferences) {
        let speed = preferences.speed;
        self.set("rings", preferences.shows_rings);
        self.set("faces", preferences.shows_faces.then_some(true));
        self.set("from-one", preferences.counts_from_one.then_some(true));
        self.set("pseudocode", preferences.shows_pseudocode.then_some(true));
        self.set("sound", preferences.has_sound.then_some(true));
        self.set("speed", (speed != Speed::default()).then(|| speed.factor()));
        self.set("lang", preferences.language.map(|language| language.tag));
        self.set("theme", preferences.theme.map(Theme::name));
        self.set("introduced", preferences.has_seen_opening.then_some(true));
    }
}
