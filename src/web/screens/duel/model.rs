//! This model has the duel on show, the others that were begun, and the best results.

use crate::activity::Arrival;
use crate::activity::duel::{
    Deal, Duel, DuelAct, DuelLevel, DuelRecords, DuelSession, DuelSetup, DuelTranscript, Prize,
    Rival, SavedGames,
};
use crate::formats::duel::DuelRoute;
use std::rc::Rc;
use time::Date;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Duels {
    session: Option<DuelSession>,
    /// A person who may not have meant to resume a duel is offered this one instead.
    restart: Option<DuelSetup>,
    /// The streak is as it stood when the person last did anything.
    streak: usize,
    pub saved_games: SavedGames,
    pub records: DuelRecords,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DuelAction {
    Act(DuelAct),
    StartAgain,
    GoOn,
}

impl Duels {
    pub fn on_show(&self) -> Option<&DuelSession> {
        self.session.as_ref()
    }

    pub fn route(&self) -> Option<DuelRoute> {
        let session = self.on_show()?;
        Some(DuelRoute::Game {
            duel: session.duel().clone(),
            review: session.reviewed_move(),
        })
    }

    pub fn offers_restart(&self) -> bool {
        self.restart.is_some()
    }

    pub fn streak(&self) -> usize {
        self.streak
    }

    /// A first duel teaches the rules, but only the first level rewards what it teaches.
    pub fn is_first_duel(&self) -> bool {
        let can_teach = |setup: &DuelSetup| {
            setup.level == DuelLevel::Hasty
                && setup.rival == Rival::Solver
                && !matches!(setup.deal, Deal::Own { .. })
        };
        let setup = self.on_show().map(|session| session.duel().setup());
        !self.records.has_any() && setup.is_some_and(can_teach)
    }

    pub fn close(&mut self) {
        self.session = None;
        self.restart = None;
    }

    pub fn open(&mut self, route: DuelRoute, arrival: Arrival, today: Date, fresh_seed: u64) {
        self.streak = self.records.streak(today);
        match route {
            DuelRoute::AnySeed(setup) => self.open_like(DuelSetup {
                deal: Deal::Seed(fresh_seed),
                ..setup
            }),
            DuelRoute::Today => {
                self.open_linked(Duel::new(DuelSetup::of_day(today)).into(), arrival)
            }
            DuelRoute::Undealt(transcript) => self.session = replay(&transcript),
            DuelRoute::Game { duel, review: None } => self.open_linked(duel, arrival),
            DuelRoute::Game { duel, review } => self.session = Some(DuelSession::new(duel, review)),
        }
    }

    /// The duel on show goes on to wherever another tab has taken it.
    pub fn catch_up(&mut self) {
        if let Some(session) = &self.session
            && session.reviewed_move().is_none()
            && let Some(continuation) = self
                .saved_games
                .continuation(session.duel().transcript())
                .and_then(replay)
        {
            self.session = Some(continuation);
        }
    }

    pub fn update(&mut self, action: DuelAction, today: Date) {
        match action {
            DuelAction::Act(act) => self.act(act),
            DuelAction::StartAgain => self.start_again(),
            DuelAction::GoOn => self.restart = None,
        }
        self.streak = self.records.streak(today);
    }

    pub fn forget_results(&mut self) {
        self.records = DuelRecords::default();
        self.saved_games.over.clear();
    }

    fn open_like(&mut self, setup: DuelSetup) {
        self.session = self.saved_games.unfinished_like(&setup).and_then(replay);
        if self.session.is_some() {
            self.restart = Some(setup);
        } else {
            self.session = Some(DuelSession::new(Duel::new(setup).into(), None));
        }
    }

    /// Going back refunds no hint or move, and the deal of a day is played once.
    fn open_linked(&mut self, linked: Rc<Duel>, arrival: Arrival) {
        let setup = linked.setup();
        let is_fresh_link = arrival == Arrival::Link && linked.turns().is_empty();
        let continuation = self
            .saved_games
            .continuation(linked.transcript())
            .and_then(replay);
        match continuation {
            Some(continuation) if is_fresh_link && setup.day().is_none() => {
                if continuation.is_over() {
                    return self.start(setup.clone());
                }
                self.restart = Some(setup.clone());
                self.session = Some(continuation);
            }
            Some(continuation) if is_fresh_link || arrival == Arrival::Return => {
                self.session = Some(continuation);
            }
            Some(_) => {
                self.saved_games.keep(&linked);
                self.session = Some(DuelSession::new(linked, None));
            }
            None => self.session = Some(DuelSession::new(linked, None)),
        }
    }

    fn start_again(&mut self) {
        if let Some((setup, session)) = self.restart.take().zip(self.on_show()) {
            let abandoned = session.duel().transcript().clone();
            self.saved_games.forget(&abandoned);
            self.start(setup);
        }
    }

    /// A new duel is stored at once, or a reload would resume an earlier game on that deal.
    fn start(&mut self, setup: DuelSetup) {
        let duel = Duel::new(setup);
        self.saved_games.keep(&duel);
        self.session = Some(DuelSession::new(duel.into(), None));
    }

    fn act(&mut self, act: DuelAct) {
        let Some(session) = &mut self.session else {
            return;
        };
        let before = session.duel().clone();
        session.act(act);
        let duel = session.duel();
        // A duel that plays by itself, from someone's link, is not this person's.
        let is_own = act != DuelAct::Tick || self.saved_games.is_unfinished(before.transcript());
        if *duel == before || !is_own {
            return;
        }
        self.saved_games.keep(duel);
        if act != DuelAct::Tick {
            self.restart = None;
        }
        if let Some((prize, record)) = Prize::won_in(duel) {
            self.records.offer(prize, record);
        }
    }
}

fn replay(transcript: &DuelTranscript) -> Option<DuelSession> {
    let duel = Duel::replay(transcript).ok()?;
    Some(DuelSession::new(duel.into(), None))
}
