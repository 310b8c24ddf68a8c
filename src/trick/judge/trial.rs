//! One solution's way through the decks. Runs may be recorded deck by deck or target by target, with the same result.

use super::{Failure, Group, Run};
use crate::trick::{Card, Referee, Setup};
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq, Eq)]
struct Case {
    /// An index into the groups.
    group: usize,
    setup: Rc<Setup>,
    /// The first player's run, once it has been accepted.
    swaps: Option<Rc<Run>>,
    targets_found: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trial {
    cases: Vec<Case>,
    /// For each group, its earliest case that is known to fail.
    failures: [Option<(usize, Rc<Failure>)>; Group::ALL.len()],
}

/// How a group has gone so far.
pub struct Standing<'a> {
    pub group: Group,
    pub decks: usize,
    /// The decks in which every target was found, up to the first failure.
    pub passed: usize,
    pub failure: Option<&'a Failure>,
}

impl Trial {
    pub fn new() -> Self {
        let mut cases = Vec::new();
        for (group, own) in Group::ALL.iter().enumerate() {
            cases.extend(own.decks().into_iter().map(|setup| Case {
                group,
                setup: Rc::new(setup),
                swaps: None,
                targets_found: 0,
            }));
        }
        Self { cases, failures: Default::default() }
    }

    pub fn cases(&self) -> usize {
        self.cases.len()
    }

    /// Whether a case still matters: a group stops at its first failure.
    pub fn is_open(&self, case: usize) -> bool {
        self.failures[self.cases[case].group].as_ref().is_none_or(|&(failed, _)| case < failed)
    }

    /// Ready for the first player, or with a target and after the recorded swaps, for the second.
    pub fn referee(&self, case: usize, target: Option<Card>) -> Referee {
        let Case { setup, swaps, .. } = &self.cases[case];
        let Some((target, swaps)) = target.zip(swaps.as_ref()) else { return setup.referee() };
        swaps.handed_over(&Setup::clone(setup).with_target(target))
    }

    /// Takes the first player's run, or with a target, the second player's.
    pub fn record(&mut self, case: usize, target: Option<Card>, run: Run) {
        if !self.is_open(case) {
            return;
        }
        let is_accepted = run.is_accepted_by(self.referee(case, target));
        let Case { group, setup, swaps, targets_found } = &mut self.cases[case];
        let failure = match (target.zip(swaps.as_deref()), is_accepted) {
            (None, true) => return *swaps = Some(Rc::new(run)),
            (Some(_), true) => return *targets_found += 1,
            (None, false) => Failure::new(Setup::clone(setup), &run, None),
            (Some((target, swaps)), false) => Failure::new(Setup::clone(setup).with_target(target), swaps, Some(&run)),
        };
        self.failures[*group] = Some((case, Rc::new(failure)));
    }

    pub fn standings(&self) -> Vec<Standing<'_>> {
        let standing = |(index, group): (usize, Group)| {
            let own = || (0..self.cases()).filter(|&case| self.cases[case].group == index);
            let has_passed = |&case: &usize| {
                self.is_open(case) && self.cases[case].targets_found == self.cases[case].setup.rules().cards()
            };
            let failure = self.failures[index].as_ref().map(|(_, failure)| &**failure);
            Standing { group, decks: own().count(), passed: own().filter(has_passed).count(), failure }
        };
        Group::ALL.into_iter().enumerate().map(standing).collect()
    }

    /// The one with the shortest game.
    pub fn simplest_failure(&self) -> Option<&Failure> {
        self.simplest_among(|_| true)
    }

    pub fn simplest_among(&self, is_wanted: fn(&Failure) -> bool) -> Option<&Failure> {
        let failures = self.failures.iter().flatten().map(|(_, failure)| &**failure);
        failures.filter(|failure| is_wanted(failure)).min_by_key(|failure| failure.game.last_step())
    }
}
