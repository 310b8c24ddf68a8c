//! The results are all that is known about one pair of programs, and what is still being run.

use super::test_run::TestRun;
use super::{Assignment, Flaw, FlawKind, Judging, Programs, Stepper, TestDeck, TracedRun};
use crate::trick::Role;
use crate::trick::judge::{Failure, Trial};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Findings {
    pub programs: Programs,
    /// The trial is here once it has finished.
    pub trial: Option<Trial>,
    pub stepper: Option<Stepper>,
    pub flaw: Option<Flaw>,
    work: Option<Work>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Work {
    Judging(Judging),
    Testing(Box<TestRun>),
}

impl Findings {
    pub fn about(programs: Programs) -> Self {
        Self {
            programs,
            trial: None,
            stepper: None,
            flaw: None,
            work: None,
        }
    }

    pub fn judge(&mut self) {
        self.trial = None;
        self.start(Work::Judging(Judging::start()));
    }

    pub fn run(&mut self, deck: TestDeck) {
        self.start(Work::Testing(TestRun::on(deck).into()));
    }

    pub fn repeat(&mut self, failure: &Failure) {
        self.start(Work::Testing(TestRun::repeating(failure).into()));
    }

    fn start(&mut self, work: Work) {
        self.stepper = None;
        self.flaw = None;
        self.work = Some(work);
    }

    pub fn stop(&mut self) {
        self.work = None;
    }

    /// A game is forgotten when the deck changes. A trial stays, since it has its own decks.
    pub fn forget_game(&mut self) {
        self.stepper = None;
        self.work.take_if(|work| matches!(work, Work::Testing(_)));
    }

    pub fn is_running(&self) -> bool {
        self.work.is_some()
    }

    pub fn judging(&self) -> Option<&Judging> {
        match self.work.as_ref()? {
            Work::Judging(judging) => Some(judging),
            Work::Testing(_) => None,
        }
    }

    pub fn faulty_line(&self) -> Option<(Role, usize)> {
        match self.flaw {
            Some(Flaw {
                role,
                kind: FlawKind::Error { line, .. },
            }) => Some((role, line?)),
            _ => self.stepper.as_ref()?.faulty_line(),
        }
    }

    pub fn assignment(&self) -> Option<Assignment> {
        let (role, referees) = match self.work.as_ref()? {
            Work::Judging(judging) => judging.next_calls()?,
            Work::Testing(test) => {
                let (role, referee) = test.next_call();
                (role, vec![referee])
            }
        };
        Some(Assignment {
            programs: self.programs.clone(),
            role,
            referees,
            is_traced: self.judging().is_none(),
        })
    }

    /// Takes what came of the sandbox's task: the runs of its first calls, or a flaw.
    pub fn record(&mut self, result: Result<Vec<TracedRun>, Flaw>) {
        match (self.work.take(), result) {
            (None, _) => {}
            (Some(_), Err(flaw)) => self.flaw = Some(flaw),
            (Some(Work::Judging(mut judging)), Ok(runs)) => {
                judging.record(runs.into_iter().map(|traced| traced.run).collect());
                if judging.is_finished() {
                    self.trial = Some(judging.trial);
                } else {
                    self.work = Some(Work::Judging(judging));
                }
            }
            (Some(Work::Testing(mut test)), Ok(mut runs)) => {
                self.stepper = runs.pop().and_then(|traced| test.record(traced));
                if self.stepper.is_none() {
                    self.work = Some(Work::Testing(test));
                }
            }
        }
    }
}
