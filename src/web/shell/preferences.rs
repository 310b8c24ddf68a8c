//! What the page remembers about how a person likes it.

use crate::trick::formats::link::{LANGUAGES, Look, THEMES};
use crate::web::playback::Speed;
use crate::web::saved::Saved;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Preferences {
    /// `None` until the person has used the switch.
    pub rings: Option<bool>,
    pub faces: bool,
    pub from_one: bool,
    pub pseudocode: bool,
    pub speed: Speed,
    /// `None` follows the browser.
    pub language: Option<&'static str>,
    /// `None` follows the system.
    pub theme: Option<&'static str>,
    /// Whether the first visit's performance has been given.
    pub introduced: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum Preference {
    Faces(bool),
    FromOne(bool),
    Pseudocode(bool),
    Speed(Speed),
    Language(&'static str),
    Theme(Option<&'static str>),
}

impl Preferences {
    pub fn read(saved: &Saved) -> Self {
        let is_on = |name| saved.get(name) == Some("true");
        let one_of = |name, words: &[&'static str]| words.iter().copied().find(|&word| saved.get(name) == Some(word));
        Self {
            rings: saved.get("rings").and_then(|value| value.parse().ok()),
            faces: is_on("faces"),
            from_one: is_on("from-one"),
            pseudocode: is_on("pseudocode"),
            speed: saved.get("speed").and_then(Speed::named).unwrap_or_default(),
            language: one_of("lang", LANGUAGES),
            theme: one_of("theme", THEMES),
            introduced: is_on("introduced"),
        }
    }

    pub fn write(self, saved: &mut Saved) {
        saved.set("rings", self.rings.map(|on| if on { "true" } else { "false" }));
        saved.set("faces", self.faces.then_some("true"));
        saved.set("from-one", self.from_one.then_some("true"));
        saved.set("pseudocode", self.pseudocode.then_some("true"));
        saved.set("speed", (self.speed != Speed::default()).then(|| self.speed.name()));
        saved.set("lang", self.language);
        saved.set("theme", self.theme);
        saved.set("introduced", self.introduced.then_some("true"));
    }

    /// A person's own choice ends the link's say in the matter.
    pub fn set(&mut self, preference: Preference, look: &mut Look) {
        match preference {
            Preference::Faces(faces) => self.faces = faces,
            Preference::Speed(speed) => self.speed = speed,
            Preference::FromOne(on) => (self.from_one, look.from_one) = (on, None),
            Preference::Pseudocode(on) => (self.pseudocode, look.pseudocode) = (on, None),
            Preference::Language(language) => (self.language, look.language) = (Some(language), None),
            Preference::Theme(theme) => (self.theme, look.theme) = (theme, None),
        }
    }

    /// These, except where a link says otherwise.
    pub fn under(self, look: Look) -> Self {
        Self {
            from_one: look.from_one.unwrap_or(self.from_one),
            pseudocode: look.pseudocode.unwrap_or(self.pseudocode),
            language: look.language.or(self.language),
            theme: look.theme.or(self.theme),
            ..self
        }
    }

    /// `spoken` are the browser's languages, such as `ko-KR`.
    pub fn language_among(self, spoken: &[String]) -> &'static str {
        let known = |tag: &String| {
            let is_named = |code: &&str| [Some(tag.as_str()), tag.split('-').next()].contains(&Some(code));
            LANGUAGES.iter().copied().find(is_named)
        };
        self.language.or_else(|| spoken.iter().find_map(known)).unwrap_or(LANGUAGES[0])
    }

    pub fn is_first_visit(self) -> bool {
        !self.introduced && self.rings.is_none()
    }
}
