//! The Odds screen's state: the settings, and the experiment that is running or was last run.

use crate::trick::formats::link::USUAL_DECKS;
use crate::trick::odds::{Experiment, Method, Plan};
use crate::trick::{FULL_PACK, Rules};
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Odds {
    pub plan: Plan,
    /// It keeps a plan of its own, so that exploring the map doesn't lose a long run.
    pub experiment: Option<Rc<Experiment>>,
    pub activity: Activity,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    Idle,
    Running,
    Paused,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OddsAction {
    SetCards(usize),
    SetLimits { swaps: usize, flips: usize },
    Nudge { swaps: isize, flips: isize },
    SetDecks(u64),
    SetSeed(u64),
    ShowBaselines(bool),
    Start,
    Pause,
    Resume,
    Stop,
    Progress(Rc<Experiment>),
}

impl Odds {
    /// Starts in the middle of the band where the chances change.
    pub fn new(seed: u64) -> Self {
        let plan = Plan {
            rules: Rules::nearest(FULL_PACK, 1, 17),
            decks: USUAL_DECKS,
            seed,
            key: 0,
            methods: Method::compared(true),
        };
        Self { plan, experiment: None, activity: Activity::Idle }
    }

    pub fn apply(&mut self, action: OddsAction, fresh_seed: u64) {
        let rules = self.plan.rules;
        match (action, self.activity) {
            (OddsAction::SetCards(cards), _) => self.plan.rules = Rules::nearest(cards, rules.swaps(), rules.flips()),
            (OddsAction::SetLimits { swaps, flips }, _) => {
                self.plan.rules = Rules::nearest(rules.cards(), swaps, flips)
            }
            (OddsAction::Nudge { swaps, flips }, _) => {
                let (swaps, flips) =
                    (rules.swaps().saturating_add_signed(swaps), rules.flips().saturating_add_signed(flips));
                self.plan.rules = Rules::nearest(rules.cards(), swaps, flips);
            }
            (OddsAction::SetDecks(decks), _) => self.plan.decks = decks,
            (OddsAction::SetSeed(seed), _) => self.plan.seed = seed,
            (OddsAction::ShowBaselines(shown), _) => self.plan.methods = Method::compared(shown),
            (OddsAction::Start, Activity::Idle) => {
                if self.has_run_this_plan() {
                    self.plan.seed = fresh_seed;
                }
                self.experiment = Some(Rc::new(Experiment::new(self.plan.clone())));
                self.activity = Activity::Running;
            }
            (OddsAction::Pause, Activity::Running) => self.activity = Activity::Paused,
            (OddsAction::Resume, Activity::Paused) => self.activity = Activity::Running,
            (OddsAction::Stop, _) => self.activity = Activity::Idle,
            (OddsAction::Progress(experiment), Activity::Running) => {
                self.activity = if experiment.is_finished() { Activity::Idle } else { Activity::Running };
                self.experiment = Some(experiment);
            }
            (OddsAction::Start | OddsAction::Pause | OddsAction::Resume | OddsAction::Progress(_), _) => {}
        }
    }

    /// Running it again would only give the same counts.
    pub fn has_run_this_plan(&self) -> bool {
        self.experiment.as_ref().is_some_and(|last| last.is_finished() && *last.plan() == self.plan)
    }
}

#[cfg(test)]
mod tests {
    use super::OddsAction::*;
    use super::*;

    fn progress(odds: &Odds, decks: u64) -> OddsAction {
        let mut experiment = odds.experiment.clone().unwrap();
        Rc::make_mut(&mut experiment).advance(decks);
        Progress(experiment)
    }

    #[test]
    fn a_paused_run_ignores_late_progress_and_outlasts_a_change_of_settings() {
        let mut odds = Odds::new(1);
        odds.apply(Start, 2);
        odds.apply(progress(&odds, 10), 2);
        for action in [Pause, progress(&odds, 10), SetCards(8), Resume] {
            odds.apply(action, 2);
        }
        let experiment = odds.experiment.unwrap();
        assert_eq!((experiment.dealt(), experiment.plan().rules.cards(), odds.activity), (10, 52, Activity::Running));
    }

    #[test]
    fn only_a_repeat_gets_a_new_seed() {
        let mut odds = Odds::new(1);
        odds.apply(Start, 2);
        odds.apply(progress(&odds, u64::MAX), 2);
        assert_eq!((odds.plan.seed, odds.activity), (1, Activity::Idle));
        odds.apply(Start, 2);
        assert_eq!(odds.experiment.unwrap().plan().seed, 2);
    }
}
