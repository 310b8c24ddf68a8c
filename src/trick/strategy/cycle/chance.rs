//! The chance that the cycle strategy finds every target of a shuffled deck is computed exactly.
//!
//! Among m cards, the cycle through any one card has each length from 1 to m equally often, and
//! the other cards are again a shuffled deck. That gives the chance of needing k swaps as a sum
//! over smaller decks. Nothing is ever subtracted, so even the tiniest chances keep their digits.

use crate::trick::Rules;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Chance {
    /// Only the integer rule gives certainty. Rounding never does.
    Always,
    Share(f64),
    /// The chance is below [`Chance::SMALLEST`], but above zero, since a sorted deck always wins.
    Vanishing,
}

impl Chance {
    /// Below this, `f64` is about to run out of digits.
    pub const SMALLEST: f64 = 1e-300;

    pub fn of(rules: Rules) -> Self {
        if rules.guaranteed() {
            return Self::Always;
        }
        Self::with_swaps(
            &need_distribution(rules.cards(), rules.flips()),
            rules.swaps(),
        )
    }

    /// `by_need` is a [`need_distribution`].
    pub fn with_swaps(by_need: &[f64], swaps: usize) -> Self {
        let most_needed = by_need.len() - 1;
        if swaps >= most_needed {
            Self::Always
        } else {
            Self::from_share(by_need[..=swaps].iter().sum())
        }
    }

    pub fn from_share(share: f64) -> Self {
        if share < Self::SMALLEST {
            Self::Vanishing
        } else {
            Self::Share(share)
        }
    }

    /// A vanishing chance gives the smallest normal number above zero.
    pub fn share(self) -> f64 {
        match self {
            Self::Always => 1.0,
            Self::Share(share) => share,
            Self::Vanishing => f64::MIN_POSITIVE,
        }
    }
}

/// Each number of swaps has its chance, from none to the most that any deck needs.
pub fn need_distribution(cards: usize, flips: usize) -> Vec<f64> {
    let zeros = vec![0.0; cards.div_ceil(flips)];

    // chances[m][k] is the answer for m cards, and totals[m][k] is m times that.
    let mut chances = vec![zeros.clone()];
    let mut totals = vec![zeros.clone()];
    chances[0][0] = 1.0;
    // The sum of the last T rows is kept in two parts, so that no row ever has to be taken out of
    // it: the rows of the current block of T, and each tail of the block before.
    let mut block_sum = zeros.clone();
    let mut tail_sums: Vec<Vec<f64>> = Vec::new();
    for size in 1..=cards {
        add(&mut block_sum, &chances[size - 1]);
        // Either the first card's cycle is at most T long, and costs no swap.
        let mut total = block_sum.clone();
        if size % flips == 0 {
            block_sum = zeros.clone();
            tail_sums = sums_of_tails(&chances[size - flips..]);
        } else if let Some(tail_sum) = tail_sums.get(size % flips) {
            add(&mut total, tail_sum);
        }
        // Or that cycle is T longer than a cycle of a smaller deck, and costs one swap more.
        if let Some(smaller) = size.checked_sub(flips) {
            add(&mut total[1..], &totals[smaller]);
        }
        chances.push(total.iter().map(|total| total / size as f64).collect());
        totals.push(total);
    }
    chances.swap_remove(cards)
}

/// Each row has all the later rows added to it.
fn sums_of_tails(rows: &[Vec<f64>]) -> Vec<Vec<f64>> {
    let mut sums = rows.to_vec();
    for row in (1..sums.len()).rev() {
        let (earlier, later) = sums.split_at_mut(row);
        add(&mut earlier[row - 1], &later[0]);
    }
    sums
}

fn add(sums: &mut [f64], terms: &[f64]) {
    for (sum, term) in sums.iter_mut().zip(terms) {
        *sum += term;
    }
}
