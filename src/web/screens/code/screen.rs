//! Code as the app sees it.

use super::CodeScreen;
use super::model::Action;
use super::view::CodeView;
use crate::activity::coding::{CodeLanguage, Workbench, WorkbenchAction};
use crate::activity::{Arrival, Control};
use crate::formats::link::CodeRoute;
use crate::formats::stored::Stored;
use crate::text::{Message, message};
use crate::trick::Frame;
use crate::web::screens::{CardStyle, Context, Screen};

impl Screen for CodeScreen {
    type Route = CodeRoute;
    type Action = Action;
    type View = CodeView;

    fn title() -> Message {
        message!("tab-code")
    }

    fn restore(stored: &Stored, _: u64) -> Self {
        let drafts = CodeLanguage::ALL.map(|language| stored.draft(language));
        let mut workbench = Workbench::new(drafts, stored.code_language(), stored.goal());
        workbench.has_attempted = stored.has_attempted_code();
        Self {
            workbench,
            is_choosing_deck: false,
        }
    }

    /// Each tab keeps its own language and goal.
    fn follow(&mut self, stored: &Stored) {
        self.workbench.drafts = CodeLanguage::ALL.map(|language| stored.draft(language));
        self.workbench.has_attempted = stored.has_attempted_code();
        self.workbench.stop_if_outdated();
    }

    fn open(&mut self, route: CodeRoute, _: Arrival, _: &mut Context) {
        // A link with no deck, as the tab's is, keeps the one that is on the board.
        if route.deck.is_some() {
            self.workbench.apply(WorkbenchAction::SetDeck(route.deck));
        }
    }

    fn route(&self) -> CodeRoute {
        CodeRoute {
            deck: self.workbench.own_deck.clone(),
        }
    }

    fn apply(&mut self, action: Action, context: &mut Context) {
        self.update(action, context);
    }

    fn action_for_key(&self, control: Control) -> Option<Action> {
        let stepper = self.workbench.results()?.stepper.as_ref();
        stepper.map(|_| Action::Work(WorkbenchAction::Control(control)))
    }

    fn pause(&mut self) {
        self.workbench.pause();
    }

    /// Coming back must not start it again: code runs only at a click.
    fn leave(&mut self) {
        self.workbench.apply(WorkbenchAction::Stop);
        self.workbench.pause();
        self.is_choosing_deck = false;
    }

    fn store(&self, stored: &mut Stored) {
        let workbench = &self.workbench;
        for draft in &workbench.drafts {
            stored.set_draft(draft);
        }
        stored.set_code_language(workbench.language);
        stored.set_goal(workbench.goal);
        stored.set_attempted_code(workbench.has_attempted);
    }

    fn film(&self) -> Vec<Frame> {
        let results = self.workbench.results();
        let Some(stepper) = results.and_then(|results| results.stepper.as_ref()) else {
            return Vec::new();
        };
        let game = stepper.playback().game();
        game.frames_through(game.last_step(), self.workbench.viewer())
    }

    fn card_style(&self) -> CardStyle {
        CardStyle::NumbersFromZero
    }
}
