//! The Play screen's state: the attempt in hand, and the best results.

use super::records::{Record, Records};
use crate::trick::challenge::{Act, Ask, Attempt, Kind, Stage};
use crate::trick::formats::link::Route;
use crate::trick::{Frame, Viewer};
use crate::web::playback::{Control, Playback};
use std::rc::Rc;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Play {
    /// It is kept behind the menu, to be continued.
    pub session: Option<Session>,
    pub records: Records,
    shows_menu: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Session {
    pub attempt: Rc<Attempt>,
    pub playback: Playback,
    pub ask: Option<Ask>,
    viewer: Viewer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayAction {
    Control(Control),
    Act(Act),
}

impl Play {
    /// Shows `attempt`, or else the menu.
    pub fn open(&mut self, attempt: Option<Rc<Attempt>>) {
        self.shows_menu = attempt.is_none();
        self.session = attempt.map(|attempt| Session::new(attempt, usize::MAX)).or(self.session.take());
    }

    pub fn apply(&mut self, action: PlayAction) {
        let Some(session) = self.session.as_mut().filter(|_| !self.shows_menu) else { return };
        match action {
            PlayAction::Control(control) => session.playback.apply(control),
            PlayAction::Act(act) => {
                // Only a result earned here is a record: a finished attempt may be someone else's link.
                let was_undecided = session.ask.is_some();
                session.act(act);
                if let Some(score) = session.attempt.score().filter(|_| was_undecided) {
                    self.records.offer(session.attempt.level(), Record { stars: score.stars, hints: score.hints });
                }
            }
        }
    }

    pub fn on_show(&self) -> Option<&Session> {
        self.session.as_ref().filter(|_| !self.shows_menu)
    }

    pub fn unfinished(&self) -> Option<&Rc<Attempt>> {
        self.session.as_ref().map(|session| &session.attempt).filter(|attempt| !attempt.is_closed())
    }

    pub fn route(&self) -> Route {
        Route::Play(self.on_show().map(|session| session.attempt.clone()))
    }
}

impl Session {
    fn new(attempt: Rc<Attempt>, step: usize) -> Self {
        let Stage { game, viewer, ask } = attempt.stage();
        Self { attempt, playback: Playback::playing(game, step), ask, viewer }
    }

    pub fn frame(&self) -> Frame {
        self.playback.frame(self.viewer)
    }

    /// Shows the act, then plays on through whatever the solver does about it.
    fn act(&mut self, act: Act) {
        let is_repeat = matches!(act, Act::Flip(at) if self.playback.game().was_flipped(at));
        if is_repeat || !Rc::make_mut(&mut self.attempt).apply(act) {
            return self.playback.apply(Control::END);
        }
        let step = match (act, self.attempt.level().kind) {
            (Act::Next, _) => usize::MAX,
            // The sabotaged deck is the deal of a new game.
            (Act::Done, Kind::Stump) => 0,
            _ => self.playback.game().last_step() + 1,
        };
        *self = Self::new(self.attempt.clone(), step);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::trick::challenge::Level;

    fn started(kind: Kind) -> Play {
        let mut play = Play::default();
        play.open(Some(Rc::new(Attempt::new(Level { kind, index: 0 }, 1))));
        play
    }

    fn act_well(play: &mut Play) {
        let session = play.on_show().unwrap();
        play.apply(PlayAction::Act(session.ask.and(session.attempt.best_act()).unwrap_or(Act::Next)));
    }

    #[test]
    fn a_win_is_recorded_at_once_but_not_from_a_link() {
        let mut play = started(Kind::Swaps);
        while play.on_show().unwrap().attempt.score().is_none() {
            act_well(&mut play);
        }
        let attempt = play.on_show().unwrap().attempt.clone();
        assert_eq!(play.records.best(attempt.level()), Some(Record { stars: 3, hints: 0 }));

        let mut visitor = Play::default();
        visitor.open(Some(attempt));
        visitor.apply(PlayAction::Act(Act::Next));
        assert_eq!(visitor.records, Records::default());
    }

    #[test]
    fn a_hunter_never_sees_the_deck_between_rounds() {
        let mut play = started(Kind::Find);
        play.apply(PlayAction::Act(Act::GiveUp));
        play.apply(PlayAction::Control(Control::Seek(0)));
        assert!(play.on_show().unwrap().frame().cards.iter().all(Option::is_none));
    }

    #[test]
    fn the_menu_keeps_an_attempt_and_shields_it_from_the_keys() {
        let mut play = started(Kind::Find);
        act_well(&mut play);
        let session = play.session.clone();
        play.open(None);
        play.apply(PlayAction::Control(Control::Back));
        assert_eq!((play.route(), play.session), (Route::Play(None), session));
    }
}
