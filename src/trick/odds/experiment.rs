//! An experiment deals many decks and counts the wins. The result doesn't depend on how the work is
//! sliced.

use super::dealer::Dealer;
use super::method::{found_at_random, found_by_sorting};
use super::{Method, Tally};
use crate::trick::strategy::TargetCounter;
use crate::trick::{Rules, Solver};
use std::rc::Rc;

/// A plan fully determines an experiment's counts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    pub rules: Rules,
    pub decks: u64,
    pub seed: u64,
    /// The players agree on this key, for a strategy that needs one.
    pub key: i64,
    /// All the methods play the same decks. There is at least one method.
    pub methods: Vec<Method>,
}

impl Plan {
    pub fn has_baselines(&self) -> bool {
        self.methods.len() > 1
    }
}

/// Each method's way of counting targets is prepared once, since a solver can be slow to set up.
#[derive(Clone, Debug)]
enum Counting {
    FromCycleLengths {
        counter: TargetCounter,
        swaps: usize,
    },
    ByDryRun(Rc<dyn Solver>),
    FromRandomStarts,
    Always(usize),
}

impl Counting {
    fn new(method: Method, plan: &Plan) -> Self {
        let from_cycle_lengths = |swaps| Self::FromCycleLengths {
            counter: TargetCounter::new(plan.rules.flips()),
            swaps,
        };
        match method {
            Method::Solver(strategy) => {
                let solver = (strategy.solver)(plan.rules, plan.key);
                match solver.improvement() {
                    Some(_) => Self::ByDryRun(solver),
                    None => from_cycle_lengths(plan.rules.swaps()),
                }
            }
            Method::NoSwaps => from_cycle_lengths(0),
            Method::Random => Self::FromRandomStarts,
            Method::Sort => Self::Always(found_by_sorting(plan.rules)),
        }
    }

    fn targets_found(&mut self, dealer: &mut Dealer, rules: Rules) -> usize {
        match self {
            Self::FromCycleLengths { counter, swaps } => {
                counter.targets_found(dealer.cycle_lengths(), *swaps)
            }
            Self::ByDryRun(solver) => solver.dry_run(dealer.deck(), rules.swaps()).targets_found,
            Self::FromRandomStarts => {
                let (row, starts) = dealer.row_and_starts();
                found_at_random(row, starts, rules.flips())
            }
            Self::Always(found) => *found,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Experiment {
    plan: Plan,
    /// Each method has a counting and a tally.
    countings: Vec<Counting>,
    tallies: Vec<Tally>,
    /// The first method's tally is recorded each time that the decks have grown by an eighth.
    history: Vec<Tally>,
}

/// Everything else follows from the plan and the number of decks dealt.
impl PartialEq for Experiment {
    fn eq(&self, other: &Self) -> bool {
        self.plan == other.plan && self.dealt() == other.dealt()
    }
}

impl Eq for Experiment {}

impl Experiment {
    pub fn new(plan: Plan) -> Self {
        Self {
            countings: plan
                .methods
                .iter()
                .map(|&method| Counting::new(method, &plan))
                .collect(),
            tallies: vec![Tally::default(); plan.methods.len()],
            history: Vec::new(),
            plan,
        }
    }

    pub fn advance(&mut self, decks: u64) {
        let end = self.dealt().saturating_add(decks).min(self.plan.decks);
        let mut dealer = Dealer::new(self.plan.rules.cards(), self.plan.seed);
        while self.dealt() < end {
            let last_entry = self.history.last().map_or(0, |tally| tally.decks);
            let next_entry = (last_entry + last_entry / 8 + 1).min(self.plan.decks);
            self.deal_until(next_entry.min(end), &mut dealer);
            if self.dealt() == next_entry {
                self.history.push(self.tallies[0]);
            }
        }
    }

    fn deal_until(&mut self, end: u64, dealer: &mut Dealer) {
        let rules = self.plan.rules;
        for number in self.dealt()..end {
            dealer.shuffle(number);
            for (counting, tally) in self.countings.iter_mut().zip(&mut self.tallies) {
                tally.count(counting.targets_found(dealer, rules), rules.cards());
            }
        }
    }

    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    pub fn dealt(&self) -> u64 {
        self.tallies[0].decks
    }

    pub fn is_finished(&self) -> bool {
        self.dealt() == self.plan.decks
    }

    /// A first method that improves on the cycle strategy has no exact chance.
    pub fn is_measured_only(&self) -> bool {
        matches!(self.countings[0], Counting::ByDryRun(_))
    }

    pub fn results(&self) -> impl Iterator<Item = (Method, Tally)> {
        self.plan
            .methods
            .iter()
            .copied()
            .zip(self.tallies.iter().copied())
    }

    /// The history has the first method's recorded tallies, and ends with the current one.
    pub fn history(&self) -> impl Iterator<Item = Tally> {
        let earlier = self
            .history
            .iter()
            .filter(|tally| tally.decks < self.dealt());
        let latest = self.tallies.first().filter(|tally| tally.decks > 0);
        earlier.chain(latest).copied()
    }
}
