//! Play shows a duel or a practice challenge, or else its menu.

use crate::activity::{Arrival, Control};
use crate::formats::link::Route;
use crate::formats::play::PlayRoute;
use crate::trick::Frame;
use crate::web::screens::challenge::{self, ChallengeAction, Challenges};
use crate::web::screens::duel::{self, DuelAction, Duels};
use crate::web::screens::{Share, StepCommand, main_command};
use time::Date;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PlayScreen {
    pub duels: Duels,
    pub challenges: Challenges,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Duel(DuelAction),
    Challenge(ChallengeAction),
}

impl PlayScreen {
    pub fn route(&self) -> PlayRoute {
        if let Some(route) = self.duels.route() {
            PlayRoute::Duel(route)
        } else if let Some(session) = self.challenges.on_show() {
            PlayRoute::Attempt(session.attempt().clone())
        } else {
            PlayRoute::Menu
        }
    }

    pub fn open(&mut self, route: PlayRoute, arrival: Arrival, today: Date, fresh_seed: u64) {
        self.duels.close();
        self.challenges.close();
        match route {
            PlayRoute::Menu => {}
            PlayRoute::Duel(route) => self.duels.open(route, arrival, today, fresh_seed),
            PlayRoute::Level(level) => self.challenges.open_level(level, fresh_seed),
            PlayRoute::Attempt(attempt) => {
                self.challenges.open_attempt(&attempt, arrival, fresh_seed)
            }
        }
    }

    pub fn action_for_key(&self, control: Control) -> Option<Action> {
        if let Some(session) = self.duels.on_show() {
            let act = session.act_for_key(control)?;
            return Some(Action::Duel(DuelAction::Act(act)));
        }
        self.challenges.round_on_show()?;
        Some(Action::Challenge(ChallengeAction::Control(control)))
    }

    pub fn main_command(&self) -> Option<StepCommand<Action>> {
        if let Some(session) = self.duels.on_show() {
            let command = main_command(duel::next_steps(session))?;
            return Some(command.map(|act| Action::Duel(DuelAction::Act(act))));
        }
        let session = self.challenges.round_on_show()?;
        let command = main_command(challenge::next_steps(session, &session.frame()))?;
        Some(command.map(Action::Challenge))
    }

    pub fn update(&mut self, action: Action, today: Date, fresh_seed: u64) {
        match action {
            Action::Duel(action) => self.duels.update(action, today),
            Action::Challenge(action) => self.challenges.update(action, fresh_seed),
        }
    }

    pub fn forget_results(&mut self) {
        self.duels.forget_results();
        self.challenges.forget_results();
    }

    pub fn shares(&self) -> Vec<Share> {
        let of_game = self.duels.shares().or_else(|| self.challenges.shares());
        of_game.unwrap_or_else(|| vec![Share::page(self.route().link())])
    }

    pub fn frame(&self) -> Option<Frame> {
        match self.duels.on_show() {
            Some(session) => Some(session.frame()),
            None => Some(self.challenges.round_on_show()?.frame()),
        }
    }
}
