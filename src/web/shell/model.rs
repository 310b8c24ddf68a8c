//! The whole page's state: the screens, and what surrounds them.

use super::preferences::Preferences;
use super::saved::Saved;
use crate::trick::formats::link::{Link, LinkError, Look, Route};
use crate::web::playback::{Control, Speed};
use crate::web::table::{Table, TableAction};
use std::rc::Rc;
use yew::Reducible;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct App {
    pub table: Table,
    pub preferences: Preferences,
    /// What is wrong with the link in the address bar. It stays there, to be mended.
    pub damage: Option<LinkError>,
    /// Counts the links opened, which come with a history entry of their own.
    pub links_opened: u32,
    look: Look,
}

#[derive(Clone, Debug)]
pub enum Action {
    Open(String),
    DismissDamage,
    /// Goes to whichever screen is on show.
    Control(Control),
    Table(TableAction),
    SetSpeed(Speed),
    ShowFaces(bool),
}

impl App {
    pub fn new(address: &str, saved: &Saved, fresh_seed: u64) -> Self {
        let preferences = Preferences::read(saved);
        let table = if preferences.is_first_visit() {
            Table::new(Table::opening_game(), false).into_opening()
        } else {
            Table::new(Table::usual_game(fresh_seed), preferences.rings.unwrap_or(true))
        };
        let mut app = Self { table, preferences, damage: None, links_opened: 0, look: Look::default() };
        app.open(address, fresh_seed);
        app
    }

    /// `fresh_seed` decides whatever the action leaves to chance, which keeps this a pure function.
    pub fn apply(&mut self, action: Action, fresh_seed: u64) {
        match action {
            Action::Open(address) => self.open(&address, fresh_seed),
            Action::DismissDamage => self.damage = None,
            Action::Control(control) => self.apply_to_table(TableAction::Control(control), fresh_seed),
            Action::Table(action) => self.apply_to_table(action, fresh_seed),
            Action::SetSpeed(speed) => self.preferences.speed = speed,
            Action::ShowFaces(faces) => self.preferences.faces = faces,
        }
    }

    /// The link to what is on show.
    pub fn link(&self) -> Link {
        let look = Look { rings: Some(self.table.rings), ..self.look };
        Link { route: Route::Table(Some(self.table.playback.moment().clone())), look }
    }

    pub fn saved(&self) -> Saved {
        let mut saved = Saved::default();
        self.preferences.write(&mut saved);
        saved
    }

    fn apply_to_table(&mut self, action: TableAction, fresh_seed: u64) {
        let (was_opening, had_rings) = (self.table.is_opening, self.table.rings);
        self.table.apply(action, fresh_seed);
        self.damage = None;
        self.preferences.introduced |= was_opening && (!self.table.is_opening || self.table.playback.is_at_end());
        if self.table.rings != had_rings {
            self.preferences.rings = Some(self.table.rings);
        }
    }

    fn open(&mut self, address: &str, fresh_seed: u64) {
        self.links_opened += 1;
        self.table.playback.pause();
        let link = Link::parse(address, fresh_seed);
        self.damage = link.as_ref().err().cloned();
        let Ok(Link { route, look }) = link else { return };
        self.look = look;
        match route {
            Route::Table(None) => self.table.rings = look.rings.unwrap_or(self.table.rings),
            Route::Table(Some(moment)) => {
                let table = Table::new(moment, look.rings.or(self.preferences.rings).unwrap_or(true));
                // A reload in the middle of the performance carries on with it.
                self.table = if self.preferences.is_first_visit() { table.into_opening() } else { table };
            }
        }
    }
}

impl Reducible for App {
    type Action = (Action, u64);

    fn reduce(mut self: Rc<Self>, (action, fresh_seed): Self::Action) -> Rc<Self> {
        Rc::make_mut(&mut self).apply(action, fresh_seed);
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn visit(address: &str, stored: &str) -> App {
        App::new(address, &Saved::parse(stored), 5)
    }

    #[test]
    fn rings_follow_the_link_then_the_person_and_are_off_only_on_a_first_visit() {
        for (address, stored, rings) in [
            ("", "", false),
            ("", "\u{0}%%{corrupt", false),
            ("", "introduced=true", true),
            ("", "rings=false", false),
            ("#/table?seed=1", "", true),
            ("#/table?seed=1", "rings=false", false),
            ("#/table?seed=1&rings=on", "rings=false", true),
        ] {
            assert_eq!(visit(address, stored).table.rings, rings, "{address} {stored}");
        }
    }

    #[test]
    fn the_performance_survives_a_reload_and_is_given_once() {
        let mut app = visit("", "");
        app.apply(Action::Control(Control::Forward), 0);
        assert_eq!(App::new(&app.link().fragment(), &app.saved(), 6).table, app.table);
        app.apply(Action::Control(Control::END), 0);
        assert!(!App::new("", &app.saved(), 6).table.is_opening);
    }

    #[test]
    fn a_damaged_link_keeps_the_game() {
        let mut app = visit("#/table?seed=1&step=2", "");
        let before = app.link();
        app.apply(Action::Open("#/table?seed=x".into()), 0);
        assert_eq!((app.damage.is_some(), app.link()), (true, before));
    }

    /// Released formats must open for ever. Add cases; never change one.
    #[test]
    fn stored_preferences_keep_their_meaning() {
        let stored = "rings=false&faces=true&speed=0.5&introduced=true";
        let expected =
            Preferences { rings: Some(false), faces: true, speed: Speed::named("0.5").unwrap(), introduced: true };
        assert_eq!((visit("", stored).preferences, visit("", stored).saved()), (expected, Saved::parse(stored)));
    }
}
