//! One solution's way through the decks.
//!
//! Runs may be recorded deck by deck or target by target, with the same result.

use super::{Case, Failure, PlayerRun, SuiteGroup, suite};
use crate::trick::{Card, Referee};
use std::rc::Rc;

/// How a case has gone.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct CaseProgress {
    swapped: Option<Rc<Swapped>>,
    targets_found: usize,
}

/// The first player's run, which was accepted, and the targets that follow from it.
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
    /// For each group, its earliest case that is known to fail.
    failed: [Option<FailedCase>; SuiteGroup::ALL.len()],
}

/// How a group has gone so far.
pub struct GroupResult<'a> {
    pub group: SuiteGroup,
    pub decks: usize,
    /// The decks in which every target was found, up to the first failure.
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

    /// Everywhere else, a case is known by its index here.
    pub fn cases(&self) -> &[Case] {
        &self.cases
    }

    /// Whether the first player is to be called on this case, or with a target, the second.
    pub fn wants(&self, case: usize, target: Option<Card>) -> bool {
        let is_due = match (target, &self.progress[case].swapped) {
            (None, swapped) => swapped.is_none(),
            (Some(target), Some(swapped)) => swapped.targets.contains(&target),
            (Some(_), None) => false,
        };
        is_due && self.is_open(case)
    }

    /// Whether a case still matters: a group stops at its first failure.
    fn is_open(&self, case: usize) -> bool {
        let failed = &self.failed[self.cases[case].group as usize];
        failed.as_ref().is_none_or(|failed| case < failed.case)
    }

    /// Ready for the first player, or with a target and after the recorded swaps, for the second.
    pub fn referee(&self, case: usize, target: Option<Card>) -> Referee {
        let setup = &self.cases[case].setup;
        match (target, &self.progress[case].swapped) {
            (Some(target), Some(swapped)) => {
                swapped.run.handed_over(&setup.clone().with_target(target))
            }
            _ => setup.referee(),
        }
    }

    /// Takes the first player's run, or with a target, the second player's.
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

    /// One for each group that has failed, the easiest group first.
    pub fn failures(&self) -> impl Iterator<Item = &Failure> {
        let failed = self.failed.iter().flatten();
        failed.map(|failed| failed.failure.as_ref())
    }

    /// That of the easiest group, which is the one to attempt next. A harder group's game may be
    /// shorter, but needs an idea that the person may not have had yet.
    pub fn simplest_failure(&self) -> Option<&Failure> {
        self.failures().next()
    }
}
