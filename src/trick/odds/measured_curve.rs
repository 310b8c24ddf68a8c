//! The curve measures a strategy's share of decks at each T, on an experiment's own decks with key
//! 0.

use super::Tally;
use super::dealer::Dealer;
use crate::trick::{Rules, Solver, Strategy};
use std::rc::Rc;

/// Measuring stops at the first round number of decks after this many cards have been laid out.
const ENOUGH_WORK: usize = 60_000_000;
const ROUND_NUMBER_OF_DECKS: u64 = 100;
const MOST_DECKS: u64 = 2000;

#[derive(Clone, Debug)]
struct CurvePoint {
    rules: Rules,
    solver: Rc<dyn Solver>,
    tally: Tally,
}

#[derive(Clone, Debug, Default)]
pub struct MeasuredCurve {
    seed: u64,
    /// A T is measured only if the strategy improves on the cycle strategy there.
    measurements: Vec<CurvePoint>,
    dry_runs: usize,
    work: usize,
}

impl MeasuredCurve {
    pub fn new(strategy: Strategy, cards: usize, swaps: usize, seed: u64) -> Self {
        let measurement = |flips| {
            let rules = Rules::nearest(cards, swaps, flips);
            CurvePoint {
                rules,
                solver: (strategy.solver)(rules, 0),
                tally: Tally::default(),
            }
        };
        let measurements = (1..=cards)
            .map(measurement)
            .filter(|measurement| measurement.solver.improvement().is_some())
            .collect();
        Self {
            seed,
            measurements,
            ..Self::default()
        }
    }

    /// One step plays one deck at one T.
    pub fn advance(&mut self) {
        let turn = self.dry_runs % self.measurements.len();
        let CurvePoint {
            rules,
            solver,
            tally,
        } = &mut self.measurements[turn];
        let mut dealer = Dealer::new(rules.cards(), self.seed);
        dealer.shuffle(tally.decks);
        let dry_run = solver.dry_run(dealer.deck(), rules.swaps());
        tally.count(dry_run.targets_found, rules.cards());
        self.dry_runs += 1;
        self.work += dry_run.orders_tried * rules.cards();
    }

    pub fn is_finished(&self) -> bool {
        if self.measurements.is_empty() {
            return true;
        }
        let is_even = self.dry_runs.is_multiple_of(self.measurements.len());
        let is_round = self.decks().is_multiple_of(ROUND_NUMBER_OF_DECKS);
        is_even && is_round && (self.work >= ENOUGH_WORK || self.decks() == MOST_DECKS)
    }

    /// A deck counts once it has been played at every T.
    pub fn decks(&self) -> u64 {
        self.measurements.last().map_or(0, |last| last.tally.decks)
    }

    /// There are no points until every T has a tally.
    pub fn points(&self) -> impl Iterator<Item = (usize, Tally)> {
        let measurements = if self.decks() > 0 {
            &self.measurements[..]
        } else {
            &[]
        };
        measurements
            .iter()
            .map(|measurement| (measurement.rules.flips(), measurement.tally))
    }

    pub fn tally_at(&self, flips: usize) -> Option<Tally> {
        self.points()
            .find(|&(own, _)| own == flips)
            .map(|(_, tally)| tally)
    }
}
