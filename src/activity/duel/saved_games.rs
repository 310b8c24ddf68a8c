//! A person's duels are stored so that none is lost, and so are their best results.

use super::{Deal, Duel, DuelLevel, DuelSetup, DuelTranscript, Rival};
use crate::activity::challenge::BestResult;
use std::cmp::Ordering;
use time::Date;

const MOST_UNFINISHED: usize = 30;
const MOST_OVER: usize = 30;

/// Each list has the one last played at its end.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SavedGames {
    pub unfinished: Vec<DuelTranscript>,
    pub over: Vec<DuelTranscript>,
}

impl SavedGames {
    pub fn unfinished_like(&self, setup: &DuelSetup) -> Option<&DuelTranscript> {
        self.under_way().rfind(|saved| saved.setup.is_like(setup))
    }

    /// A deal of the day is skipped here, since the calendar resumes it.
    pub fn latest_unfinished(&self) -> Option<&DuelTranscript> {
        self.under_way().rfind(|saved| saved.setup.day().is_none())
    }

    pub fn is_unfinished(&self, transcript: &DuelTranscript) -> bool {
        self.unfinished.contains(transcript)
    }

    pub fn has_played(&self, date: Date) -> bool {
        self.all().any(|saved| saved.setup.day() == Some(date))
    }

    /// The continuation is the saved duel that went on from `earlier`.
    pub fn continuation(&self, earlier: &DuelTranscript) -> Option<&DuelTranscript> {
        if self.all().any(|saved| saved == earlier) {
            return None;
        }
        self.all().rfind(|saved| saved.follows(earlier))
    }

    /// A duel takes the place of its own earlier stages.
    pub fn keep(&mut self, duel: &Duel) {
        self.forget(duel.transcript());
        self.unfinished
            .retain(|saved| !duel.transcript().follows(saved));
        let (list, most) = if duel.is_over() {
            (&mut self.over, MOST_OVER)
        } else {
            (&mut self.unfinished, MOST_UNFINISHED)
        };
        list.push(duel.transcript().clone());
        if list.len() > most {
            list.remove(0);
        }
    }

    pub fn forget(&mut self, transcript: &DuelTranscript) {
        self.unfinished.retain(|saved| saved != transcript);
        self.over.retain(|saved| saved != transcript);
    }

    fn under_way(&self) -> impl DoubleEndedIterator<Item = &DuelTranscript> {
        self.unfinished
            .iter()
            .filter(|saved| !saved.swaps.is_empty())
    }

    fn all(&self) -> impl DoubleEndedIterator<Item = &DuelTranscript> {
        self.over.iter().chain(&self.unfinished)
    }
}

/// Stars can be won for a level or for a day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prize {
    Level(DuelLevel),
    Day(Date),
}

impl Prize {
    /// Winning a prize takes a chosen deal, and a solver that made its own moves.
    pub fn won_in(duel: &Duel) -> Option<(Self, BestResult)> {
        let setup = duel.setup();
        let prize = match setup.deal {
            Deal::Seed(_) if setup.rival == Rival::Solver => Self::Level(setup.level),
            Deal::Day(date) => Self::Day(date),
            Deal::Seed(_) | Deal::Own { .. } => return None,
        };
        let mut solvers_turns = duel
            .turns()
            .iter()
            .filter(|turn| duel.is_solvers(turn.side));
        let is_earned = duel.result() == Some(Ordering::Greater)
            && solvers_turns.all(|turn| duel.solvers_reason(turn).is_some());
        is_earned.then(|| (prize, duel.transcript().help.record()))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DuelRecords(Vec<(Prize, BestResult)>);

impl DuelRecords {
    pub fn iter(&self) -> impl Iterator<Item = (Prize, BestResult)> {
        self.0.iter().copied()
    }

    pub fn best(&self, prize: Prize) -> Option<BestResult> {
        let (_, record) = self.iter().find(|&(known, _)| known == prize)?;
        Some(record)
    }

    pub fn stars(&self, prize: Prize) -> usize {
        self.best(prize).map_or(0, |record| record.stars)
    }

    pub fn offer(&mut self, prize: Prize, record: BestResult) {
        if self.best(prize).is_none_or(|best| record.beats(best)) {
            self.0.retain(|&(known, _)| known != prize);
            self.0.push((prize, record));
        }
    }

    pub fn has_any(&self) -> bool {
        !self.0.is_empty()
    }

    /// The next level is the first that is unbeaten, or else the last.
    pub fn next_level(&self) -> DuelLevel {
        let is_unbeaten = |&level: &DuelLevel| self.best(Prize::Level(level)).is_none();
        let first_unbeaten = DuelLevel::ALL.into_iter().find(is_unbeaten);
        first_unbeaten.unwrap_or(DuelLevel::Perfect)
    }

    /// A streak is the run of days won, whenever each was played. Today's may be still to come, and
    /// someone who has flown west may have won tomorrow's.
    pub fn streak(&self, today: Date) -> usize {
        let is_won = |&date: &Date| self.best(Prize::Day(date)).is_some();
        let ends = [today.next_day(), Some(today), today.previous_day()];
        let last = ends.into_iter().flatten().find(is_won);
        let days = std::iter::successors(last, |date| date.previous_day());
        days.take_while(is_won).count()
    }
}
