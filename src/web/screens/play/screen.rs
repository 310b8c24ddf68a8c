//! Play as the app sees it.

use super::PlayScreen;
use super::duel::DuelAction;
use super::model::Action;
use super::practice::PracticeAction;
use super::view::PlayView;
use crate::activity::{Arrival, Control};
use crate::formats::link::{PlayRoute, Route};
use crate::formats::stored::Stored;
use crate::text::{Message, message};
use crate::web::board::Picture;
use crate::web::screens::{CardStyle, Context, Screen, Share};

impl Screen for PlayScreen {
    type Route = PlayRoute;
    type Action = Action;
    type View = PlayView;

    fn title() -> Message {
        message!("tab-play")
    }

    fn restore(stored: &Stored, _: u64) -> Self {
        let mut screen = Self::default();
        screen.follow(stored);
        screen
    }

    fn follow(&mut self, stored: &Stored) {
        self.duels.records = stored.duel_records();
        self.duels.shelf = stored.shelf();
        self.duels.catch_up();
        self.practice.records = stored.records();
        self.practice.attempts = stored.attempts();
        self.practice.catch_up();
    }

    fn open(&mut self, route: PlayRoute, arrival: Arrival, context: &mut Context) {
        let fresh_seed = context.fresh_seed;
        self.duels.close();
        self.practice.close();
        match route {
            PlayRoute::Menu => {}
            PlayRoute::Duel(route) => self.duels.open(route, arrival, context.today, fresh_seed),
            PlayRoute::Level(level) => self.practice.open_level(level, fresh_seed),
            PlayRoute::Attempt(attempt) => {
                self.practice.open_attempt(&attempt, arrival, fresh_seed)
            }
        }
    }

    fn route(&self) -> PlayRoute {
        if let Some(route) = self.duels.route() {
            PlayRoute::Duel(route)
        } else if let Some(session) = self.practice.on_show() {
            PlayRoute::Attempt(session.attempt().clone())
        } else {
            PlayRoute::Menu
        }
    }

    fn apply(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Duel(action) => self.duels.update(action, context.today),
            Action::Practice(action) => self.practice.update(action, context.fresh_seed),
        }
    }

    fn action_for_key(&self, control: Control) -> Option<Action> {
        if let Some(session) = self.duels.on_show() {
            let act = session.act_for_key(control)?;
            return Some(Action::Duel(DuelAction::Act(act)));
        }
        self.practice.round_on_show()?;
        Some(Action::Practice(PracticeAction::Control(control)))
    }

    fn store(&self, stored: &mut Stored) {
        stored.set_duel_records(&self.duels.records);
        stored.set_shelf(&self.duels.shelf);
        stored.set_records(&self.practice.records);
        stored.set_attempts(&self.practice.attempts);
    }

    fn forget_results(&mut self) {
        self.duels.forget_results();
        self.practice.forget_results();
    }

    fn shares(&self) -> Vec<Share> {
        let of_game = self.duels.shares().or_else(|| self.practice.shares());
        of_game.unwrap_or_else(|| vec![Share::page(self.route().link())])
    }

    fn picture(&self) -> Option<Picture> {
        let frame = match self.duels.on_show() {
            Some(session) => session.frame(),
            None => self.practice.round_on_show()?.frame(),
        };
        Some(Picture::of(frame))
    }

    fn card_style(&self) -> CardStyle {
        CardStyle::NumbersOrFaces
    }
}
