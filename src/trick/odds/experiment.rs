//! Deals deck after deck, and counts. The result doesn't depend on how the work is sliced.

use super::dealer::Dealer;
use super::method::{found_at_random, found_by_cycles, found_by_sorting};
use super::{Method, Tally};
use crate::trick::Rules;
use crate::trick::strategy::{Search, header_size};

/// Everything that decides an experiment's counts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    pub rules: Rules,
    pub decks: u64,
    pub seed: u64,
    /// The signal strategy's.
    pub key: i64,
    /// They all play the same decks. There is at least one.
    pub methods: Vec<Method>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Experiment {
    plan: Plan,
    tallies: Vec<Tally>,
    /// The first method's tally, each time that the decks had grown by an eighth.
    history: Vec<Tally>,
}

impl Experiment {
    pub fn new(plan: Plan) -> Self {
        Self { tallies: vec![Tally::default(); plan.methods.len()], plan, history: Vec::new() }
    }

    /// Deals up to `decks` more.
    pub fn advance(&mut self, decks: u64) {
        let end = self.dealt().saturating_add(decks).min(self.plan.decks);
        let mut dealer = Dealer::new(self.plan.rules.cards());
        while self.dealt() < end {
            let noted = self.history.last().map_or(0, |tally| tally.decks);
            let next_note = (noted + noted / 8 + 1).min(self.plan.decks);
            self.deal_until(next_note.min(end), &mut dealer);
            if self.dealt() == next_note {
                self.history.push(self.tallies[0]);
            }
        }
    }

    fn deal_until(&mut self, end: u64, dealer: &mut Dealer) {
        let Plan { rules, seed, key, ref methods, .. } = self.plan;
        let mut knapsack = vec![0; rules.swaps() + 1];
        let wants_row = methods.contains(&Method::Random);
        let header = if methods.contains(&Method::Signal) { header_size(rules) } else { 0 };
        for number in self.dealt()..end {
            dealer.shuffle(seed, number);
            let by_signal = (header > 0)
                .then(|| Search::run(dealer.cards(seed, number), header, rules.flips(), rules.swaps(), key).found);
            let at_random = if wants_row {
                let (row, starts) = dealer.row_and_starts(seed, number);
                found_at_random(row, starts, rules.flips())
            } else {
                0
            };
            let lengths = dealer.cycle_lengths();
            for (method, tally) in methods.iter().zip(&mut self.tallies) {
                let found = match method {
                    Method::Cycle => found_by_cycles(lengths, rules.flips(), &mut knapsack),
                    Method::Signal => {
                        by_signal.unwrap_or_else(|| found_by_cycles(lengths, rules.flips(), &mut knapsack))
                    }
                    Method::NoSwaps => found_by_cycles(lengths, rules.flips(), &mut knapsack[..1]),
                    Method::Random => at_random,
                    Method::Sort => found_by_sorting(rules),
                };
                tally.count(found, rules.cards());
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

    pub fn results(&self) -> impl Iterator<Item = (Method, Tally)> {
        self.plan.methods.iter().copied().zip(self.tallies.iter().copied())
    }

    /// How the first method's tally grew, up to now.
    pub fn history(&self) -> impl Iterator<Item = Tally> {
        let earlier = self.history.iter().filter(|tally| tally.decks < self.dealt());
        earlier.chain(self.tallies.first().filter(|tally| tally.decks > 0)).copied()
    }
}
