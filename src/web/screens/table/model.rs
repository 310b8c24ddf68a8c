//! The Table's screen is its game, and the settings, dialogs and notice round that.

use super::offers::{Offer, next_steps};
use crate::activity::table::{Table, TableAction, TableTask};
use crate::activity::{Arrival, Control};
use crate::formats::input::Reading;
use crate::formats::stored::Preferences;
use crate::formats::table::TableRoute;
use crate::text::{Message, describe_reading, message};
use crate::web::screens::{Preference, Settings, StepCommand, main_command};
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TableScreen {
    pub table: Table,
    pub dialog: Option<TableDialog>,
    pub shows_settings: bool,
    /// The deck dialog's box holds only what was typed in this tab since the last hunt.
    pub deck_text: Rc<str>,
    /// The text that was last typed is stored, but is never shown unasked.
    pub last_deck: Rc<str>,
    /// A notice about the deck stays on show until the person does something else.
    pub notice: Vec<Message>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableDialog {
    Target,
    Deck,
    EveryTarget,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Game(TableAction),
    TakeOffer(Offer),
    ShowSettings(bool),
    OpenDialog(TableDialog),
    CloseDialog,
    TypeDeck(Rc<str>),
    UseReading(Reading),
    DismissNotice,
}

impl TableScreen {
    pub fn new(preferences: Preferences, fresh_seed: u64) -> Self {
        let table = if preferences.is_first_visit() {
            Table::opening()
        } else {
            Table::shuffled(fresh_seed, preferences.shows_rings.unwrap_or(true))
        };
        Self {
            table,
            dialog: None,
            shows_settings: false,
            deck_text: Rc::default(),
            last_deck: Rc::default(),
            notice: Vec::new(),
        }
    }

    pub fn route(&self) -> TableRoute {
        TableRoute::Game(self.table.clone())
    }

    pub fn open(&mut self, route: TableRoute, arrival: Arrival, preferences: Preferences) {
        match route {
            TableRoute::SameGame { rings } => self.table.rings = rings.or(self.table.rings),
            // A visit to another tab leaves an older entry for this deck, which may be face up.
            TableRoute::Game(table)
                if arrival == Arrival::Return && self.table.is_hunt_in_deck_of(&table) => {}
            TableRoute::Game(table) => {
                let rings = table.rings.or(preferences.shows_rings).or(Some(true));
                self.table = Table { rings, ..table };
                self.notice.clear();
            }
        }
        self.empty_deck_box_for_a_hunt();
    }

    pub fn leave(&mut self) {
        self.table.playback.pause();
        self.dialog = None;
    }

    pub fn action_for_key(&self, control: Control) -> Action {
        // A clicker alone can't name a card, so outside a class it goes on with a random one.
        let goes_on =
            control == Control::Toggle || (control == Control::Forward && self.table.is_class);
        if goes_on && self.table.task() == TableTask::NameTarget {
            Action::OpenDialog(TableDialog::Target)
        } else {
            Action::Game(TableAction::Control(control))
        }
    }

    pub fn main_command(&self) -> Option<StepCommand<Action>> {
        let command = main_command(next_steps(&self.table, &self.table.frame()))?;
        Some(command.map(Action::TakeOffer))
    }

    pub fn update(&mut self, action: Action, settings: &mut Settings, fresh_seed: u64) {
        match action {
            Action::Game(action) => self.play(action, &mut settings.own, fresh_seed),
            Action::TakeOffer(offer) => {
                // The game goes on, and needs the room that the settings take.
                self.shows_settings = false;
                match offer {
                    Offer::Game(action) => self.play(action, &mut settings.own, fresh_seed),
                    Offer::NameTarget => self.open_dialog(TableDialog::Target),
                }
            }
            Action::ShowSettings(shows_settings) => self.shows_settings = shows_settings,
            Action::OpenDialog(dialog) => self.open_dialog(dialog),
            Action::CloseDialog => self.dialog = None,
            Action::TypeDeck(text) => {
                if !text.trim().is_empty() {
                    self.last_deck = text.clone();
                }
                self.deck_text = text;
            }
            Action::UseReading(reading) => self.use_reading(reading, settings, fresh_seed),
            Action::DismissNotice => self.notice.clear(),
        }
        self.empty_deck_box_for_a_hunt();
    }

    fn open_dialog(&mut self, dialog: TableDialog) {
        self.table.playback.pause();
        self.dialog = Some(dialog);
    }

    fn play(&mut self, action: TableAction, preferences: &mut Preferences, fresh_seed: u64) {
        let was_opening = self.table.is_opening();
        let showed_rings = self.table.shows_rings();
        self.notice.clear();
        let has_dealt_for_fair_play = self.table.apply(action, fresh_seed);
        if has_dealt_for_fair_play {
            self.notice.push(message!("dealt-for-fair-play"));
        }

        let is_still_opening = self.table.is_opening() && !self.table.playback.is_at_end();
        if was_opening && !is_still_opening {
            preferences.has_seen_opening = true;
        }
        if self.table.shows_rings() != showed_rings {
            preferences.shows_rings = Some(self.table.shows_rings());
        }
    }

    fn use_reading(&mut self, reading: Reading, settings: &mut Settings, fresh_seed: u64) {
        // Whoever types in real cards wants to see the same cards.
        let pack = reading.pack();
        if pack.is_some() {
            settings.prefer(Preference::Faces(true));
        }
        let what_was_read = describe_reading(&reading);
        let load = TableAction::LoadDeck(reading.deck, reading.task, pack);
        self.play(load, &mut settings.own, fresh_seed);
        self.notice = what_was_read;
    }

    /// The box may spell out the hunted deck, and the hunter could come to it by Shuffle or Back.
    fn empty_deck_box_for_a_hunt(&mut self) {
        if self.table.hides_deck() && self.dialog != Some(TableDialog::Deck) {
            self.deck_text = Rc::default();
        }
    }
}
