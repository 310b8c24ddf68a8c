//! A suite run records one solution's progress through the decks.
//!
//! Runs may be recorded deck by deck or target by target, with the same result.

use super::{Case, Failure, PlayerRun, SuiteGroup, suite};
use crate::trick::{Card, Referee};
use std::rc::Rc;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct CaseProgress {
    swapped: Option<Rc<Swapped>>,
    targets_found: usize,
}

/// An accepted run of the first player decides which targets are hunted.
#[derive(Debug, PartialEq, Eq)]
struct Swapped {
    run: PlayerRun,
    targets: Vec<Card>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct FailedCase {
    case: usize,
    failure: Rc<Failure>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SuiteRun {
    cases: Rc<Vec<Case>>,
    progress: Vec<CaseProgress>,
    /// Each group's earliest known failure is kept here.
    failed: [Option<FailedCase>; SuiteGroup::ALL.len()],
}

pub struct GroupResult<'a> {
    pub group: SuiteGroup,
    pub decks: usize,
    /// This counts the decks in which every target was found, up to the first failure.
    pub passed: usize,
    pub failure: Option<&'a Failure>,
}

impl SuiteRun {
    pub fn new() -> Self {
        let cases = suite();
        Self {
            progress: vec![CaseProgress::default(); cases.len()],
            cases: Rc::new(cases),
            failed: Default::default(),
        }
    }

    /// The other methods identify a case by its index in this list.
    pub fn cases(&self) -> &[Case] {
        &self.cases
    }

    /// A call with a target is the second player's.
    pub fn wants(&self, case: usize, target: Option<Card>) -> bool {
        let is_due = match (target, &self.progress[case].swapped) {
            (None, swapped) => swapped.is_none(),
            (Some(target), Some(swapped)) => swapped.targets.contains(&target),
            (Some(_), None) => false,
        };
        is_due && self.is_open(case)
    }

    /// A group stops at its first failure, which closes its later cases.
    fn is_open(&self, case: usize) -> bool {
        let failed = &self.failed[self.cases[case].group as usize];
        failed.as_ref().is_none_or(|failed| case < failed.case)
    }

    /// With a target, the referee is the second player's, after the recorded swaps.
    pub fn referee(&self, case: usize, target: Option<Card>) -> Referee {
        let setup = &self.cases[case].setup;
        match (target, &self.progress[case].swapped) {
            (Some(target), Some(swapped)) => {
                swapped.run.handed_over(&setup.clone().with_target(target))
            }
            _ => setup.referee(),
        }
    }

    /// A run with a target is the second player's.
    pub fn record(&mut self, case: usize, target: Option<Card>, run: PlayerRun) {
        if !self.wants(case, target) {
            return;
        }
        if !run.is_accepted_by(self.referee(case, target)) {
            self.record_failure(case, target, &run);
        } else if target.is_some() {
            self.progress[case].targets_found += 1;
        } else {
            let targets = self.cases[case].targets_after(&run);
            self.progress[case].swapped = Some(Rc::new(Swapped { run, targets }));
        }
    }

    fn record_failure(&mut self, case: usize, target: Option<Card>, run: &PlayerRun) {
        let setup = self.cases[case].setup.clone();
        let failure = match (target, &self.progress[case].swapped) {
            (Some(target), Some(swapped)) => {
                Failure::new(setup.with_target(target), &swapped.run, Some(run))
            }
            _ => Failure::new(setup, run, None),
        };
        self.failed[self.cases[case].group as usize] = Some(FailedCase {
            case,
            failure: Rc::new(failure),
        });
    }

    pub fn standings(&self) -> Vec<GroupResult<'_>> {
        SuiteGroup::ALL
            .into_iter()
            .map(|group| self.standing(group))
            .collect()
    }

    pub fn standing(&self, group: SuiteGroup) -> GroupResult<'_> {
        let cases = || (0..self.cases.len()).filter(|&case| self.cases[case].group == group);
        let has_passed = |&case: &usize| {
            let CaseProgress {
                swapped,
                targets_found,
            } = &self.progress[case];
            let targets = swapped.as_ref().map(|swapped| swapped.targets.len());
            self.is_open(case) && targets == Some(*targets_found)
        };
        GroupResult {
            group,
            decks: cases().count(),
            passed: cases().filter(has_passed).count(),
            failure: self.failed[group as usize]
                .as_ref()
                .map(|failed| failed.failure.as_ref()),
        }
    }

    pub fn groups_passed(&self) -> usize {
        self.failed.iter().filter(|failed| failed.is_none()).count()
    }

    /// Each group that has failed gives one failure, the easiest group first.
    pub fn failures(&self) -> impl Iterator<Item = &Failure> {
        let failed = self.failed.iter().flatten();
        failed.map(|failed| failed.failure.as_ref())
    }

    /// The easiest group's failure is the one to fix next. A harder group's game may be shorter,
    /// but needs an idea that the author may not have had yet.
    pub fn simplest_failure(&self) -> Option<&Failure> {
        self.failures().next()
    }
}
