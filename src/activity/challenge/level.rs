//! Outside its own module, a challenge is known only by what this file defines.

use super::{Act, Expected, Round, RoundReport, RoundState, Score};
use crate::trick::{Frame, Random, Reason, Setup, reason};
use std::fmt::Debug;

/// Every challenge has this many levels, counted from 0 in the code and from 1 for people.
pub const LEVELS: usize = 5;

#[derive(Debug)]
pub struct Challenge {
    /// The name is used in links and stored results.
    pub name: &'static str,
    pub title: fn() -> Reason,
    pub levels: [&'static dyn LevelRules; LEVELS],
    /// The levels with these numbers teach nothing new. Only their links lead to them.
    pub unlisted: &'static [usize],
}

impl Challenge {
    pub fn levels(&'static self) -> impl Iterator<Item = Level> {
        (0..LEVELS).map(move |index| Level {
            challenge: self,
            index,
        })
    }
}

impl PartialEq for Challenge {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Challenge {}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level {
    pub challenge: &'static Challenge,
    pub index: usize,
}

impl Level {
    pub fn number(self) -> usize {
        self.index + 1
    }

    pub fn next(self) -> Option<Self> {
        let mut later = self.challenge.levels().skip(self.index + 1);
        later.find(|level| level.is_listed())
    }

    pub fn is_listed(self) -> bool {
        !self.challenge.unlisted.contains(&self.number())
    }

    pub fn rules(self) -> &'static dyn LevelRules {
        self.challenge.levels[self.index]
    }
}

/// A summary is what there is to say about a level before it is dealt.
pub struct LevelSummary {
    pub cards: usize,
    /// The feature is what sets the level apart, in a few words.
    pub feature: Reason,
    pub goal: Reason,
    /// The nudge is the first hint, and the idea is the second. The third is a move.
    pub nudge: Reason,
    pub idea: Reason,
    /// The results set this player's game beside the person's.
    pub rival: Reason,
}

pub trait LevelRules: Debug {
    fn summary(&self) -> LevelSummary;

    /// Each round gets one setup.
    fn deal(&self, random: &mut Random) -> Vec<Setup>;

    fn state(&self, round: &Round) -> RoundState;

    /// A level has no prompt where the usual narration says what to do.
    fn prompt(&self, expected: Expected, frame: &Frame, earlier: &[Round]) -> Option<Reason>;

    /// This is only called once the round is decided.
    fn report(&self, round: &Round, earlier: &[Round]) -> RoundReport;

    /// There is no best act once nothing can help.
    fn best_act(&self, round: &Round, earlier: &[Round]) -> Option<Act>;

    /// A new game on the table is shown from its deal.
    fn starts_new_game(&self, _act: Act) -> bool {
        false
    }

    fn plays_every_round(&self) -> bool {
        false
    }

    /// The reason says why no star can be earned any more, after the rounds of these `reports`.
    /// This is only called while some of the `deals` are left to play.
    fn dead_end(&self, _reports: &[RoundReport], _deals: &[Setup]) -> Option<Reason> {
        None
    }

    /// An attempt that won every round at this `cost` earns 0 to 3 stars.
    fn stars(&self, cost: usize, par: usize, _perfect: usize) -> usize {
        1 + usize::from(cost <= par + 3) + usize::from(cost <= par)
    }

    fn running_total(&self, _reports: &[RoundReport]) -> Option<Reason> {
        None
    }

    fn tally(&self, score: Score) -> Reason;

    /// The advice on earning three stars has to hold for the next attempt's deals too.
    fn advice(&self, _score: Score) -> Reason {
        reason!("advice-no-undo")
    }
}
