//! The signal strategy's share of decks at each T, measured on an experiment's own decks with key 0.

use super::Tally;
use super::dealer::Dealer;
use crate::trick::Rules;
use crate::trick::strategy::{Search, header_size};

/// It stops at the first round number of decks after this much work, in cards laid out.
const ENOUGH_WORK: usize = 60_000_000;
const DECKS_AT_A_TIME: u64 = 100;
const MOST_DECKS: u64 = 2000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SignalCurve {
    seed: u64,
    /// Only where it has a header: the rules, its size, and the count.
    points: Vec<(Rules, usize, Tally)>,
    searches: usize,
    work: usize,
}

impl SignalCurve {
    pub fn new(cards: usize, swaps: usize, seed: u64) -> Self {
        let point = |flips| Rules::nearest(cards, swaps, flips);
        let points = (1..=cards).map(point).map(|rules| (rules, header_size(rules), Tally::default()));
        Self { seed, points: points.filter(|&(_, header, _)| header > 0).collect(), searches: 0, work: 0 }
    }

    /// Plays one deck at one T.
    pub fn advance(&mut self) {
        let turn = self.searches % self.points.len();
        let (rules, header, tally) = &mut self.points[turn];
        let mut dealer = Dealer::new(rules.cards());
        dealer.shuffle(self.seed, tally.decks);
        let search = Search::run(dealer.cards(self.seed, tally.decks), *header, rules.flips(), rules.swaps(), 0);
        tally.count(search.found, rules.cards());
        (self.searches, self.work) = (self.searches + 1, self.work + search.tried * rules.cards());
    }

    pub fn is_finished(&self) -> bool {
        let is_round = self.points.iter().all(|(.., tally)| tally.decks > 0 && tally.decks % DECKS_AT_A_TIME == 0);
        self.points.is_empty() || is_round && (self.work >= ENOUGH_WORK || self.decks() == MOST_DECKS)
    }

    /// The decks played at every T.
    pub fn decks(&self) -> u64 {
        self.points.last().map_or(0, |(.., tally)| tally.decks)
    }

    pub fn measured(&self) -> impl Iterator<Item = (Rules, Tally)> {
        self.points.iter().filter(|_| self.decks() > 0).map(|&(rules, _, tally)| (rules, tally))
    }
}
