//! The exact chance that the cycle strategy can find every target of a shuffled deck.
//!
//! Among m cards, the cycle through any one card has each length from 1 to m equally often, and the
//! other cards are again a shuffled deck. That gives the chance of needing k swaps as a sum over
//! smaller decks. Nothing is ever subtracted, so even the tiniest chances keep their digits.

use crate::trick::Rules;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Chance {
    /// By the integer rule, and never by rounding.
    Always,
    Share(f64),
    /// Above zero, since a sorted deck always wins, but below [`Chance::SMALLEST`].
    Vanishing,
}

impl Chance {
    /// Below this, `f64` is about to run out of digits.
    pub const SMALLEST: f64 = 1e-300;

    pub fn of(rules: Rules) -> Self {
        if rules.guaranteed() {
            return Self::Always;
        }
        Self::from_share(need_distribution(rules.cards(), rules.flips())[..=rules.swaps()].iter().sum())
    }

    pub(super) fn from_share(share: f64) -> Self {
        if share < Self::SMALLEST { Self::Vanishing } else { Self::Share(share) }
    }

    /// As a number, which for a vanishing chance is the smallest above zero.
    pub fn share(self) -> f64 {
        match self {
            Self::Always => 1.0,
            Self::Share(share) => share,
            Self::Vanishing => f64::MIN_POSITIVE,
        }
    }
}

/// The chance for every S and T, at one deck size.
#[derive(Clone, Debug, PartialEq)]
pub struct OddsMap {
    /// For each T from 1, the chances for each S from 0 until it is guaranteed.
    columns: Vec<Vec<f64>>,
}

impl OddsMap {
    pub fn new(cards: usize) -> Self {
        let column = |flips| {
            let mut chances = need_distribution(cards, flips);
            chances.pop();
            (1..chances.len()).for_each(|swaps| chances[swaps] += chances[swaps - 1]);
            chances
        };
        Self { columns: (1..=cards).map(column).collect() }
    }

    pub fn cards(&self) -> usize {
        self.columns.len()
    }

    pub fn chance(&self, swaps: usize, flips: usize) -> Chance {
        self.columns[flips - 1].get(swaps).map_or(Chance::Always, |&share| Chance::from_share(share))
    }

    /// The fewest swaps that always win with these flips.
    pub fn swaps_to_be_sure(&self, flips: usize) -> usize {
        self.columns[flips - 1].len()
    }

    /// The chance that the longest cycle has exactly this length.
    pub fn longest_cycle(&self, length: usize) -> Chance {
        let at_most = |length| if length == 0 { 0.0 } else { self.chance(0, length).share() };
        Chance::from_share(at_most(length) - at_most(length - 1))
    }
}

/// The chance of needing each number of swaps, from none to the most that any deck needs.
pub(super) fn need_distribution(cards: usize, flips: usize) -> Vec<f64> {
    let width = cards.div_ceil(flips);
    let zeros = || vec![0.0; width];
    let add = |sum: &mut [f64], row: &[f64]| sum.iter_mut().zip(row).for_each(|(sum, term)| *sum += term);

    // chances[m][k] is the answer for m cards, and totals[m][k] is m times that.
    let (mut chances, mut totals) = (vec![zeros()], vec![zeros()]);
    chances[0][0] = 1.0;
    // The sum of the last T rows is kept in two parts, so that no row ever has to be taken out of it:
    // the rows of the current block of T, and each tail of the block before.
    let (mut current, mut tails) = (zeros(), Vec::<Vec<f64>>::new());
    for size in 1..=cards {
        add(&mut current, &chances[size - 1]);
        // The first card's cycle is at most T long, and costs no swap…
        let mut total = current.clone();
        if size % flips == 0 {
            current = zeros();
            tails = chances[size - flips..].to_vec();
            for row in (1..flips).rev() {
                let (earlier, later) = tails.split_at_mut(row);
                add(&mut earlier[row - 1], &later[0]);
            }
        } else if let Some(tail) = tails.get(size % flips) {
            add(&mut total, tail);
        }
        // …or it is T longer than a cycle of a smaller deck, and costs one swap more.
        if let Some(smaller) = size.checked_sub(flips) {
            add(&mut total[1..], &totals[smaller]);
        }
        chances.push(total.iter().map(|total| total / size as f64).collect());
        totals.push(total);
    }
    chances.swap_remove(cards)
}
