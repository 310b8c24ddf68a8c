//! Seeded random numbers are the same on every platform and in every release.
//!
//! Links store seeds, so any change to the numbers drawn here breaks them.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

/// Each use of a seed has its own stream of numbers.
#[derive(Clone, Copy, Debug)]
pub enum Stream {
    Deck = 1,
    Target = 2,
    Challenge = 3,
    Experiment = 4,
    Guesses = 5,
    Exercise = 6,
    Suite = 7,
    Codebook = 8,
    Prisoners = 9,
    DuelDeal = 10,
    DuelMove = 11,
    Class = 12,
    Rehearsal = 13,
    PartCodes = 14,
}

pub struct Random(Pcg32);

impl Random {
    pub fn new(seed: u64, stream: Stream) -> Self {
        let stream = stream as u64;
        Self(Pcg32::new(scramble(seed ^ scramble(stream)), stream))
    }

    /// One use may need many streams, such as one for each deck of an experiment.
    pub fn numbered(seed: u64, stream: Stream, number: u64) -> Self {
        Self::new(scramble(seed).wrapping_add(number), stream)
    }

    pub fn next_u32(&mut self) -> u32 {
        self.0.next_u32()
    }

    /// The draw is uniform in `0..limit`, by Lemire's multiply-and-reject method.
    pub fn below(&mut self, limit: usize) -> usize {
        let limit = u32::try_from(limit).expect("limits are deck-sized");
        loop {
            let product = u64::from(self.next_u32()) * u64::from(limit);
            let fraction = product as u32;
            // The first test spares nearly every draw the division.
            if fraction >= limit || fraction >= limit.wrapping_neg() % limit {
                return (product >> 32) as usize;
            }
        }
    }

    /// The shuffle is Fisher–Yates, from the right.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// This is SplitMix64's mixing step, which makes neighbouring seeds give unrelated numbers.
fn scramble(number: u64) -> u64 {
    let number = number.wrapping_add(0x9E37_79B9_7F4A_7C15);
    let number = (number ^ (number >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let number = (number ^ (number >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    number ^ (number >> 31)
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::BTreeMap;

    #[test]
    fn consecutive_seeds_give_every_order_equally_often() {
        let mut counts = BTreeMap::new();
        for seed in 0..120_000 {
            let mut items = [0, 1, 2, 3, 4];
            Random::new(seed, Stream::Deck).shuffle(&mut items);
            *counts.entry(items).or_insert(0.0) += 1.0;
        }
        let chi_squared: f64 = counts
            .values()
            .map(|count| (count - 1000.0_f64).powi(2) / 1000.0)
            .sum();
        assert_eq!(counts.len(), 120);
        // The bound is the 99.9th percentile for 119 degrees of freedom.
        assert!(chi_squared < 172.4, "{chi_squared}");
    }

    #[test]
    fn rejection_removes_the_bias_of_an_awkward_limit() {
        // Without rejection, half of these draws would be multiples of 3.
        let mut random = Random::new(1, Stream::Deck);
        let multiples = (0..30_000)
            .filter(|_| random.below(3 << 30).is_multiple_of(3))
            .count();
        assert!((9_700..10_300).contains(&multiples), "{multiples}");
    }
}
