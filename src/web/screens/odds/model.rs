//! The Odds have their settings, and the experiment that is running or was last run.

use crate::formats::link::Route;
use crate::formats::odds::{OddsRoute, USUAL_DECKS};
use crate::text::message;
use crate::trick::odds::{Experiment, Method, Plan};
use crate::trick::{FULL_PACK, Rules};
use crate::web::screens::Share;
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OddsScreen {
    pub plan: Plan,
    /// The experiment keeps a plan of its own, so that exploring the map doesn't lose a long run.
    pub experiment: Option<Rc<Experiment>>,
    pub dealing: Dealing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dealing {
    Idle,
    Running,
    Paused,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    SetCards(usize),
    SetLimits {
        swaps: usize,
        flips: usize,
    },
    /// A nudge names a step and not a cell, since several keys may arrive before the next drawing.
    Nudge {
        swaps: isize,
        flips: isize,
    },
    SetDecks(u64),
    SetSeed(u64),
    ShowBaselines(bool),
    Start,
    Pause,
    Resume,
    Stop,
    ReportProgress(Rc<Experiment>),
}

impl OddsScreen {
    /// The Odds start in the middle of the band where the chances change.
    pub fn new(seed: u64) -> Self {
        let plan = Plan {
            rules: Rules::nearest(FULL_PACK, 1, 17),
            decks: USUAL_DECKS,
            seed,
            key: 0,
            methods: Method::compared(true),
        };
        Self {
            plan,
            experiment: None,
            dealing: Dealing::Idle,
        }
    }

    pub fn route(&self) -> OddsRoute {
        OddsRoute(Some(self.plan.clone()))
    }

    pub fn open(&mut self, OddsRoute(plan): OddsRoute) {
        if let Some(plan) = plan {
            self.plan = plan;
        }
    }

    pub fn shares(&self) -> Vec<Share> {
        let name = message!("share-settings");
        let why = message!("share-settings-why");
        vec![Share::new(name, why, self.route().link())]
    }

    pub fn update(&mut self, action: Action, fresh_seed: u64) {
        let rules = self.plan.rules;
        match (action, self.dealing) {
            (Action::SetCards(cards), _) => {
                self.plan.rules = Rules::nearest(cards, rules.swaps(), rules.flips())
            }
            (Action::SetLimits { swaps, flips }, _) => self.set_limits(swaps, flips),
            (Action::Nudge { swaps, flips }, _) => self.set_limits(
                rules.swaps().saturating_add_signed(swaps),
                rules.flips().saturating_add_signed(flips),
            ),
            (Action::SetDecks(decks), _) => self.plan.decks = decks,
            (Action::SetSeed(seed), _) => self.plan.seed = seed,
            (Action::ShowBaselines(are_shown), _) => {
                self.plan.methods = Method::compared(are_shown)
            }
            (Action::Start, Dealing::Idle) => self.start(fresh_seed),
            (Action::Pause, Dealing::Running) => self.dealing = Dealing::Paused,
            (Action::Resume, Dealing::Paused) => self.dealing = Dealing::Running,
            (Action::Stop, _) => self.dealing = Dealing::Idle,
            (Action::ReportProgress(experiment), Dealing::Running) => {
                self.take_progress(experiment)
            }
            (Action::Start | Action::Pause | Action::Resume | Action::ReportProgress(_), _) => {}
        }
    }

    /// Running the same plan again would only give the same counts.
    pub fn has_run_this_plan(&self) -> bool {
        self.experiment
            .as_ref()
            .is_some_and(|last| last.is_finished() && *last.plan() == self.plan)
    }

    pub fn running_experiment(&self) -> Option<Rc<Experiment>> {
        if self.dealing == Dealing::Running {
            self.experiment.clone()
        } else {
            None
        }
    }

    fn set_limits(&mut self, swaps: usize, flips: usize) {
        self.plan.rules = Rules::nearest(self.plan.rules.cards(), swaps, flips);
    }

    fn start(&mut self, fresh_seed: u64) {
        if self.has_run_this_plan() {
            self.plan.seed = fresh_seed;
        }
        self.experiment = Some(Rc::new(Experiment::new(self.plan.clone())));
        self.dealing = Dealing::Running;
    }

    fn take_progress(&mut self, experiment: Rc<Experiment>) {
        if experiment.is_finished() {
            self.dealing = Dealing::Idle;
        }
        self.experiment = Some(experiment);
    }
}

#[cfg(test)]
mod tests {
    use super::Action::*;
    use super::*;

    fn progress(odds: &OddsScreen, decks: u64) -> Action {
        let mut experiment = odds.experiment.clone().unwrap();
        Rc::make_mut(&mut experiment).advance(decks);
        ReportProgress(experiment)
    }

    #[test]
    fn a_paused_run_ignores_late_progress_and_outlasts_a_change_of_settings() {
        let mut odds = OddsScreen::new(1);
        odds.update(Start, 2);
        odds.update(progress(&odds, 10), 2);
        for action in [Pause, progress(&odds, 10), SetCards(8), Resume] {
            odds.update(action, 2);
        }
        let experiment = odds.running_experiment().unwrap();
        assert_eq!(
            (experiment.dealt(), experiment.plan().rules.cards()),
            (10, 52)
        );
    }

    #[test]
    fn only_a_repeat_gets_a_new_seed() {
        let mut odds = OddsScreen::new(1);
        odds.update(Start, 2);
        odds.update(progress(&odds, u64::MAX), 2);
        assert_eq!((odds.plan.seed, odds.dealing), (1, Dealing::Idle));
        odds.update(Start, 2);
        assert_eq!(odds.experiment.unwrap().plan().seed, 2);
    }
}
