//! Attempts are saved as they are played, so that opening a challenge again loses nothing.

use super::{Act, Attempt, Level};
use crate::activity::Arrival;

const MOST_UNFINISHED: usize = 30;
const MOST_OVER: usize = 20;

/// Dealing an attempt again takes time, so a saved one is replayed only when it is wanted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedAttempt {
    pub level: Level,
    pub seed: u64,
    pub acts: Vec<Act>,
}

impl SavedAttempt {
    pub fn of(attempt: &Attempt) -> Self {
        Self {
            level: attempt.level(),
            seed: attempt.seed(),
            acts: attempt.acts().to_vec(),
        }
    }

    /// The replay fails if one of the acts isn't allowed.
    fn replay(&self) -> Option<Attempt> {
        let mut attempt = Attempt::new(self.level, self.seed);
        let is_playable = self.acts.iter().all(|&act| attempt.apply(act));
        is_playable.then_some(attempt)
    }

    fn has_deals_of(&self, attempt: &Attempt) -> bool {
        self.level == attempt.level() && self.seed == attempt.seed()
    }

    /// Two levels with as many cards may deal the same deck from a seed.
    fn may_share_decks_with(&self, attempt: &Attempt) -> bool {
        let cards = |level: Level| level.rules().summary().cards;
        self.seed == attempt.seed()
            && self.level.challenge.name == attempt.level().challenge.name
            && cards(self.level) == cards(attempt.level())
    }

    fn is_of(&self, attempt: &Attempt) -> bool {
        self.has_deals_of(attempt) && self.acts == attempt.acts()
    }

    fn is_begun(&self) -> bool {
        !self.acts.is_empty()
    }
}

/// Each list ends with the attempt that was played last.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SavedAttempts {
    pub unfinished: Vec<SavedAttempt>,
    /// These were played to their results, or left for a new start.
    pub over: Vec<SavedAttempt>,
}

impl SavedAttempts {
    /// The latest attempt is continued if the person names none.
    pub fn latest(&self) -> Option<&SavedAttempt> {
        self.unfinished.iter().rfind(|saved| saved.is_begun())
    }

    pub fn is_under_way(&self, level: Level) -> bool {
        self.latest_at(level).is_some()
    }

    pub fn resume(&self, level: Level) -> Option<Attempt> {
        self.latest_at(level)?.replay()
    }

    fn latest_at(&self, level: Level) -> Option<&SavedAttempt> {
        let is_wanted = |saved: &&SavedAttempt| saved.level == level && saved.is_begun();
        self.unfinished.iter().rfind(is_wanted)
    }

    /// The continuation is `attempt` as it was played further. A link may start a
    /// finished one anew.
    pub fn continuation(&self, attempt: &Attempt, arrival: Arrival) -> Option<Attempt> {
        if self.all().any(|saved| saved.is_of(attempt)) {
            return None;
        }
        let goes_on = |saved: &&SavedAttempt| {
            saved.has_deals_of(attempt) && saved.acts.starts_with(attempt.acts())
        };
        let continuation = match arrival {
            Arrival::Link => self.unfinished.iter().rfind(goes_on),
            Arrival::Return => self.all().rfind(goes_on),
        };
        continuation?.replay()
    }

    pub fn has_other_attempt_at(&self, attempt: &Attempt) -> bool {
        self.all().any(|saved| {
            saved.may_share_decks_with(attempt) && saved.is_begun() && !saved.is_of(attempt)
        })
    }

    pub fn keep(&mut self, attempt: &Attempt) {
        if attempt.is_closed() {
            return self.end(attempt);
        }
        self.forget(attempt);
        self.unfinished.retain(SavedAttempt::is_begun);
        push_within(&mut self.unfinished, attempt, MOST_UNFINISHED);
    }

    pub fn end(&mut self, attempt: &Attempt) {
        self.forget(attempt);
        push_within(&mut self.over, attempt, MOST_OVER);
    }

    pub fn forget(&mut self, attempt: &Attempt) {
        self.unfinished.retain(|saved| !saved.is_of(attempt));
        self.over.retain(|saved| !saved.is_of(attempt));
    }

    fn all(&self) -> impl DoubleEndedIterator<Item = &SavedAttempt> {
        self.over.iter().chain(&self.unfinished)
    }
}

fn push_within(list: &mut Vec<SavedAttempt>, attempt: &Attempt, most: usize) {
    list.push(SavedAttempt::of(attempt));
    if list.len() > most {
        list.remove(0);
    }
}
