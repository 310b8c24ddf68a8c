//! The map holds the exact chance and the ceiling for every S and T, at one deck size.

use super::ceiling::{Region, decks_within_swaps, share_won_unswapped};
use super::wide_float::WideFloat;
use crate::trick::Chance;
use crate::trick::strategy::need_distribution;

#[derive(Clone, Debug, PartialEq)]
pub struct OddsMap {
    /// Each T from 1 has a column of chances, for each S from 0 until winning is guaranteed.
    columns: Vec<Vec<f64>>,
    /// The ceiling is the product of two factors, indexed by S and by T − 1.
    decks_within_swaps: Vec<WideFloat>,
    shares_won_unswapped: Vec<WideFloat>,
}

impl OddsMap {
    pub fn new(cards: usize) -> Self {
        let column = |flips| {
            let mut chances = need_distribution(cards, flips);
            chances.pop();
            for swaps in 1..chances.len() {
                chances[swaps] += chances[swaps - 1];
            }
            chances
        };
        let columns: Vec<Vec<f64>> = (1..=cards).map(column).collect();
        let shares_won_unswapped = (1..)
            .zip(&columns)
            .map(|(flips, column)| share_won_unswapped(cards, flips, chance_in(column, 0)))
            .collect();
        Self {
            columns,
            decks_within_swaps: decks_within_swaps(cards),
            shares_won_unswapped,
        }
    }

    pub fn cards(&self) -> usize {
        self.columns.len()
    }

    pub fn cells(&self) -> impl Iterator<Item = (usize, usize)> + use<> {
        let cards = self.cards();
        (0..=cards).flat_map(move |swaps| (1..=cards).map(move |flips| (swaps, flips)))
    }

    pub fn chance(&self, swaps: usize, flips: usize) -> Chance {
        chance_in(&self.columns[flips - 1], swaps)
    }

    pub fn region(&self, swaps: usize, flips: usize) -> Region {
        Region::new(
            self.chance(swaps, flips),
            self.decks_within_swaps[swaps],
            self.shares_won_unswapped[flips - 1],
        )
    }

    /// With fewer swaps than this and these flips, no strategy always wins.
    pub fn swaps_to_be_possible(&self, flips: usize) -> usize {
        let is_impossible =
            |&swaps: &usize| matches!(self.region(swaps, flips), Region::Impossible { .. });
        (0..=self.cards()).take_while(is_impossible).count()
    }

    pub fn swaps_to_be_sure(&self, flips: usize) -> usize {
        self.columns[flips - 1].len()
    }

    pub fn longest_cycle(&self, length: usize) -> Chance {
        let at_most = |length| {
            if length == 0 {
                0.0
            } else {
                self.chance(0, length).share()
            }
        };
        Chance::from_share(at_most(length) - at_most(length - 1))
    }
}

fn chance_in(column: &[f64], swaps: usize) -> Chance {
    match column.get(swaps) {
        Some(&share) => Chance::from_share(share),
        None => Chance::Always,
    }
}
