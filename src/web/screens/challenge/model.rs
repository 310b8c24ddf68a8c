//! This model has the attempt on show, the others that were begun, and the best results.

use crate::activity::challenge::{
    Act, Attempt, AttemptSession, BestResult, BestResults, Level, SavedAttempts,
};
use crate::activity::{Arrival, Control};
use std::rc::Rc;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Challenges {
    session: Option<AttemptSession>,
    /// A person who may not have meant to resume an attempt is offered a new start with this seed.
    restart_seed: Option<u64>,
    pub attempts: SavedAttempts,
    pub records: BestResults,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChallengeAction {
    Control(Control),
    Act(Act),
    Concede,
    StartAgain,
    GoOn,
}

impl Challenges {
    pub fn close(&mut self) {
        self.session = None;
        self.restart_seed = None;
    }

    pub fn open_level(&mut self, level: Level, fresh_seed: u64) {
        match self.attempts.resume(level) {
            Some(attempt) => self.show(attempt, Some(fresh_seed)),
            None => self.show(Attempt::new(level, fresh_seed), None),
        }
    }

    pub fn open_attempt(&mut self, linked: &Attempt, arrival: Arrival, fresh_seed: u64) {
        let Some(continuation) = self.attempts.continuation(linked, arrival) else {
            return self.show(linked.clone(), None);
        };
        // The same deals again would give a hunter their flips back.
        let restart_seed = if linked.is_a_hunt() {
            fresh_seed
        } else {
            linked.seed()
        };
        self.show(
            continuation,
            (arrival == Arrival::Link).then_some(restart_seed),
        );
    }

    /// The attempt on show goes on to wherever another tab has taken it.
    pub fn catch_up(&mut self) {
        if let Some(session) = &self.session
            && let Some(continuation) = self
                .attempts
                .continuation(session.attempt(), Arrival::Return)
        {
            self.session = Some(AttemptSession::new(Rc::new(continuation)));
        }
    }

    fn show(&mut self, attempt: Attempt, restart_seed: Option<u64>) {
        self.attempts.keep(&attempt);
        self.session = Some(AttemptSession::new(Rc::new(attempt)));
        self.restart_seed = restart_seed;
    }

    pub fn on_show(&self) -> Option<&AttemptSession> {
        self.session.as_ref()
    }

    /// No round is on show once the results are.
    pub fn round_on_show(&self) -> Option<&AttemptSession> {
        self.on_show()
            .filter(|session| !session.attempt().is_closed())
    }

    pub fn offers_restart(&self) -> bool {
        self.restart_seed.is_some()
    }

    /// A hunt in deals that the person has seen before earns no record.
    pub fn has_seen_deals(&self) -> bool {
        self.on_show().is_some_and(|session| {
            session.attempt().is_a_hunt() && self.attempts.has_other_attempt_at(session.attempt())
        })
    }

    pub fn update(&mut self, action: ChallengeAction, fresh_seed: u64) {
        match action {
            ChallengeAction::Control(control) => {
                if let Some(session) = &mut self.session {
                    session.control(control);
                }
            }
            ChallengeAction::Act(act) => self.play(|session| session.act(act)),
            ChallengeAction::Concede => self.play(AttemptSession::concede),
            ChallengeAction::StartAgain => self.start_again(fresh_seed),
            ChallengeAction::GoOn => self.restart_seed = None,
        }
    }

    pub fn forget_results(&mut self) {
        self.records = BestResults::default();
        self.attempts.over.clear();
    }

    fn play(&mut self, make_move: impl FnOnce(&mut AttemptSession)) {
        let is_practice = self.has_seen_deals();
        let Some(session) = &mut self.session else {
            return;
        };
        // Only a result earned here is a record: a finished attempt may be someone's link.
        let is_earned_here = !session.is_round_decided() && !is_practice;
        self.attempts.forget(session.attempt());
        make_move(session);
        let attempt = session.attempt();
        self.attempts.keep(attempt);
        self.restart_seed = None;
        if is_earned_here && let Some(score) = attempt.score() {
            let record = BestResult {
                stars: score.stars,
                hints: score.hints,
            };
            self.records.offer(attempt.level(), record);
        }
    }

    fn start_again(&mut self, fresh_seed: u64) {
        if let Some(session) = &self.session {
            let seed = self.restart_seed.unwrap_or(fresh_seed);
            let level = session.attempt().level();
            self.attempts.end(session.attempt());
            self.show(Attempt::new(level, seed), None);
        }
    }
}
