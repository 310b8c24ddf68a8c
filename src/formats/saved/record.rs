//! The stored record is read into these types, and written from them.

use crate::activity::class::ClassRecord;
use crate::activity::code::{CodeLanguage, Example, Programs, Verdicts};
use crate::activity::play::SavedGames;
use crate::formats::class::{RoomCode, TeacherAccess};
use crate::formats::homework::SavedHomework;
use crate::formats::stored::{Preferences, Stored};
use crate::trick::judge::SuiteGroup;
use std::rc::Rc;

/// The page keeps all this between visits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Saved {
    pub preferences: Preferences,
    /// The deck dialog stores the text that was last typed into it.
    pub last_deck: Rc<str>,
    pub games: Rc<SavedGames>,
    pub drafts: [Programs; 2],
    pub verdicts: [Option<Rc<Verdicts>>; 2],
    pub code_language: CodeLanguage,
    pub code_goal: SuiteGroup,
    pub has_attempted_code: bool,
    pub teacher_access: TeacherAccess,
    pub seats: Vec<(RoomCode, String)>,
    pub rehearsal: Option<Rc<ClassRecord>>,
    pub hands: Option<Rc<ClassRecord>>,
    pub hands_phone: Option<Rc<ClassRecord>>,
    pub homework: SavedHomework,
}

impl Saved {
    pub fn read(stored: &Stored) -> Self {
        Self {
            preferences: stored.preferences(),
            last_deck: stored.get("deck").unwrap_or("").into(),
            games: stored.saved_games().into(),
            drafts: CodeLanguage::ALL.map(|language| stored.draft(language)),
            verdicts: CodeLanguage::ALL.map(|language| stored.verdicts(language).map(Rc::new)),
            code_language: stored.code_language(),
            code_goal: stored.goal(),
            has_attempted_code: stored.has_attempted_code(),
            teacher_access: stored.teacher_access(),
            seats: stored.seats(),
            rehearsal: stored.json("class.rehearsal").map(Rc::new),
            hands: stored.json("class.hands").map(Rc::new),
            hands_phone: stored.json("class.phone").map(Rc::new),
            homework: stored.homework(),
        }
    }

    /// A game that is under way, or a preference, is too little to ask the browser to protect.
    pub fn has_something_to_lose(&self) -> bool {
        let is_own = |draft: &Programs| *draft != Example::Starter.programs(draft.language);
        let games = &self.games;
        !games.over.is_empty()
            || games.best_results.iter().next().is_some()
            || self.drafts.iter().any(is_own)
            || !self.homework.received.is_empty()
    }

    pub fn write(&self) -> Stored {
        let mut stored = Stored::default();
        stored.set_preferences(self.preferences);
        if !self.last_deck.is_empty() {
            stored.set("deck", Some(&self.last_deck));
        }
        stored.set_saved_games(&self.games);
        for draft in &self.drafts {
            stored.set_draft(draft);
        }
        for (language, verdicts) in CodeLanguage::ALL.into_iter().zip(&self.verdicts) {
            if let Some(verdicts) = verdicts {
                stored.set_verdicts(language, verdicts);
            }
        }
        stored.set_code_language(self.code_language);
        stored.set_goal(self.code_goal);
        stored.set_attempted_code(self.has_attempted_code);
        stored.set_teacher_access(&self.teacher_access);
        stored.set_seats(&self.seats);
        stored.set_json("class.rehearsal", self.rehearsal.as_deref());
        stored.set_json("class.hands", self.hands.as_deref());
        stored.set_json("class.phone", self.hands_phone.as_deref());
        stored.set_homework(&self.homework);
        stored
    }
}
