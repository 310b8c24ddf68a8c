//! A trial of two programs is shared out into jobs for the sandbox.

use crate::trick::judge::{PlayerRun, SuiteRun};
use crate::trick::{Card, FULL_PACK, Referee, Role};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Judging {
    pub trial: SuiteRun,
    /// No job is left once the trial has finished.
    job: Option<Job>,
}

/// A job is one worker's share: the first player, or one target, on some of the decks.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Job {
    target: Option<Card>,
    cases: Vec<usize>,
}

impl Job {
    /// The first player's job is 0, and then comes one for each target.
    fn index(&self) -> usize {
        self.target.map_or(0, |card| card.value() + 1)
    }
}

impl Judging {
    pub const JOBS: usize = 1 + FULL_PACK;

    pub fn start() -> Self {
        let trial = SuiteRun::new();
        let job = Some(Job {
            target: None,
            cases: (0..trial.cases().len()).collect(),
        });
        Self { trial, job }
    }

    pub fn is_finished(&self) -> bool {
        self.job.is_none()
    }

    pub fn jobs_done(&self) -> usize {
        self.job.as_ref().map_or(Self::JOBS, Job::index)
    }

    /// Each referee is one game in which the player is to be called next.
    pub fn next_calls(&self) -> Option<(Role, Vec<Referee>)> {
        let Job { target, cases } = self.job.as_ref()?;
        let role = target.map_or(Role::First, |_| Role::Second);
        let referees = cases.iter().map(|&case| self.trial.referee(case, *target));
        Some((role, referees.collect()))
    }

    /// The runs are those of the job's first cases. A worker that had to be killed leaves the rest.
    pub fn record(&mut self, runs: Vec<PlayerRun>) {
        let Some(job) = self.job.take() else {
            return;
        };
        let unplayed = job.cases.iter().copied().skip(runs.len());
        for (&case, run) in job.cases.iter().zip(runs) {
            self.trial.record(case, job.target, run);
        }
        let next_job = || {
            let mut later_targets = Card::all(FULL_PACK).skip(job.index());
            later_targets.find_map(|card| self.open_job(Some(card), 0..self.trial.cases().len()))
        };
        self.job = self.open_job(job.target, unplayed).or_else(next_job);
    }

    /// A job has only those `cases` that still matter.
    fn open_job(&self, target: Option<Card>, cases: impl Iterator<Item = usize>) -> Option<Job> {
        let cases: Vec<usize> = cases
            .filter(|&case| self.trial.wants(case, target))
            .collect();
        (!cases.is_empty()).then_some(Job { target, cases })
    }
}
