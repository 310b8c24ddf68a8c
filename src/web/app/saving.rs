//! The screens' lasting state is gathered to be stored, and handed back to them when it is read.

use super::screen::Screen;
use super::state::App;
use super::store::StorageNews;
use crate::formats::saved::{Changes, Saved};
use crate::web::screens::Effect;
use std::rc::Rc;

impl App {
    fn saved(&self) -> Saved {
        let workbench = &self.code.workbench;
        Saved {
            preferences: self.settings.own,
            last_deck: self.table.last_deck.clone(),
            games: self.play.saved.clone(),
            drafts: workbench.drafts.clone(),
            verdicts: workbench.draft_verdicts.clone(),
            code_language: workbench.language,
            code_goal: workbench.goal,
            has_attempted_code: workbench.has_attempted,
            teacher_access: self.class.access.clone(),
            seats: self.join.seats.clone(),
            rehearsal: self.class.rehearsal.clone(),
            hands: self.class.hands.clone(),
            hands_phone: self.join.record.clone(),
            homework: self.homework.saved.clone(),
        }
    }

    pub(super) fn load(&mut self, saved: Saved) {
        self.settings.own = saved.preferences;
        Rc::make_mut(&mut self.table).last_deck = saved.last_deck;

        Rc::make_mut(&mut self.play).set_saved(saved.games);

        // Each tab keeps its own language and goal.
        let workbench = &mut Rc::make_mut(&mut self.code).workbench;
        workbench.drafts = saved.drafts;
        workbench.draft_verdicts = saved.verdicts;
        workbench.has_attempted = saved.has_attempted_code;
        workbench.stop_if_outdated();

        Rc::make_mut(&mut self.class).set_saved(saved.teacher_access, saved.rehearsal, saved.hands);
        Rc::make_mut(&mut self.join).set_saved(saved.seats, saved.hands_phone);
        Rc::make_mut(&mut self.homework).saved = saved.homework;
        self.requested.saved = self.saved().into();
    }

    pub(super) fn follow_storage(&mut self, news: StorageNews) {
        self.load(news.saved);
        self.last_written = news.last_written.map(Rc::new);
    }

    /// An action that changes nothing lasting leaves storage alone.
    pub(super) fn storage_effects(&mut self) -> Vec<Effect> {
        let saved = self.saved();
        if saved == *self.requested.saved {
            return Vec::new();
        }
        let changes = Changes::between(&self.requested.saved.write(), &saved.write());
        let mut effects = vec![Effect::Store(changes)];
        if !self.requested.is_storage_protected && saved.has_something_to_lose() {
            self.requested.is_storage_protected = true;
            effects.push(Effect::ProtectStorage);
        }
        self.requested.saved = saved.into();
        effects
    }

    pub fn has_unsaved_preferences(&self) -> bool {
        let stored = self.last_written.as_ref();
        stored.is_some_and(|stored| stored.preferences != self.settings.own)
    }

    /// Work is unsaved if the browser has refused to store something of the screen on show.
    pub fn has_unsaved_work(&self) -> bool {
        let Some(stored) = &self.last_written else {
            return false;
        };
        let own = &self.requested.saved;
        match self.screen {
            Screen::Table => own.last_deck != stored.last_deck,
            Screen::Play => own.games != stored.games,
            Screen::Code => own.drafts != stored.drafts,
            Screen::Homework => own.homework != stored.homework,
            Screen::Lesson | Screen::Odds | Screen::Class | Screen::Join => false,
            Screen::Worksheet | Screen::Mat => false,
        }
    }
}
