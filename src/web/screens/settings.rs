//! The person has preferences of their own, and a link may override some for one visit.

use crate::activity::Speed;
use crate::formats::Language;
use crate::formats::link::{Appearance, Theme};
use crate::formats::stored::Preferences;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    pub own: Preferences,
    pub appearance: Appearance,
}

#[derive(Clone, Copy, Debug)]
pub enum Preference {
    Faces(bool),
    CountFromOne(bool),
    Pseudocode(bool),
    Sound(bool),
    Speed(Speed),
    Language(Language),
    Theme(Option<Theme>),
}

impl Settings {
    pub fn in_effect(self) -> Preferences {
        self.own.overridden_by(self.appearance)
    }

    /// A person's own choice ends the link's say in the matter.
    pub fn prefer(&mut self, preference: Preference) {
        let Self { own, appearance } = self;
        match preference {
            Preference::Faces(shows_faces) => {
                own.shows_faces = shows_faces;
                appearance.shows_faces = None;
            }
            Preference::CountFromOne(counts_from_one) => {
                own.counts_from_one = counts_from_one;
                appearance.counts_from_one = None;
            }
            Preference::Pseudocode(shows_pseudocode) => {
                own.shows_pseudocode = shows_pseudocode;
                appearance.shows_pseudocode = None;
            }
            Preference::Sound(has_sound) => own.has_sound = has_sound,
            Preference::Speed(speed) => own.speed = speed,
            Preference::Language(language) => {
                own.language = Some(language);
                appearance.language = None;
            }
            Preference::Theme(theme) => {
                own.theme = theme;
                appearance.theme = None;
            }
        }
    }
}
