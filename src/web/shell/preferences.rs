//! What the page remembers about how a person likes it.

use crate::web::playback::Speed;
use crate::web::saved::Saved;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Preferences {
    /// `None` until the person has used the switch.
    pub rings: Option<bool>,
    pub faces: bool,
    pub speed: Speed,
    /// Whether the first visit's performance has been given.
    pub introduced: bool,
}

impl Preferences {
    pub fn read(saved: &Saved) -> Self {
        Self {
            rings: saved.get("rings").and_then(|value| value.parse().ok()),
            faces: saved.get("faces") == Some("true"),
            speed: saved.get("speed").and_then(Speed::named).unwrap_or_default(),
            introduced: saved.get("introduced") == Some("true"),
        }
    }

    pub fn write(self, saved: &mut Saved) {
        saved.set("rings", self.rings.map(|on| if on { "true" } else { "false" }));
        saved.set("faces", self.faces.then_some("true"));
        saved.set("speed", (self.speed != Speed::default()).then(|| self.speed.name()));
        saved.set("introduced", self.introduced.then_some("true"));
    }

    pub fn is_first_visit(self) -> bool {
        !self.introduced && self.rings.is_none()
    }
}
