//! Seeded randomness that is the same on every platform and in every release.
//!
//! Links store seeds, so any change to the numbers drawn here breaks them.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

/// What a seed is being used for. Each use has numbers of its own.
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
}

pub struct Random(Pcg32);

impl Random {
    pub fn new(seed: u64, stream: Stream) -> Self {
        let stream = stream as u64;
        Self(Pcg32::new(scramble(seed ^ scramble(stream)), stream))
    }

    /// One of a seed's many streams for the same use, such as one for each deck of an experiment.
    pub fn numbered(seed: u64, stream: Stream, number: u64) -> Self {
        Self::new(scramble(seed).wrapping_add(number), stream)
    }

    /// A uniform draw from `0..limit`, by Lemire's multiply-and-reject method.
    pub fn below(&mut self, limit: usize) -> usize {
        let limit = u32::try_from(limit).expect("limits are deck-sized");
        loop {
            let product = u64::from(self.0.next_u32()) * u64::from(limit);
            let fraction = product as u32;
            // The first test spares nearly every draw the division.
            if fraction >= limit || fraction >= limit.wrapping_neg() % limit {
                return (product >> 32) as usize;
            }
        }
    }

    /// The Fisher–Yates shuffle, from the right.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// Many small dice, rolled several to a draw.
///
/// A draw below the product of their sides is one roll of each, read as digits. This is
/// [`Random::below`] taken a factor at a time, and is as free of bias.
#[derive(Clone)]
pub struct Dice {
    sides: Vec<u32>,
    /// Where each draw's dice end, and the least remainder that it may leave.
    draws: Vec<(usize, u32)>,
}

impl Dice {
    /// Keeps the draws that have to be made again under one in sixteen.
    const MOST_OUTCOMES: u64 = 1 << 28;

    pub fn new(sides: impl IntoIterator<Item = usize>) -> Self {
        let sides: Vec<u32> = sides.into_iter().map(|sides| sides as u32).collect();
        let (mut draws, mut outcomes) = (Vec::new(), 1);
        for (index, &own) in sides.iter().enumerate() {
            outcomes *= u64::from(own);
            if sides.get(index + 1).is_none_or(|&next| outcomes * u64::from(next) > Self::MOST_OUTCOMES) {
                draws.push((index + 1, ((1 << 32) % outcomes) as u32));
                outcomes = 1;
            }
        }
        Self { sides, draws }
    }

    /// Rolls each die, from 0, into the start of `rolls`.
    pub fn roll(&self, random: &mut Random, rolls: &mut [u16]) {
        let (sides, mut start) = (self.sides.as_slice(), 0);
        for &(end, least) in &self.draws {
            assert!(end <= sides.len() && end <= rolls.len());
            loop {
                let (mut remainder, mut index) = (random.0.next_u32(), start);
                while index < end {
                    let product = u64::from(remainder) * u64::from(sides[index]);
                    (rolls[index], remainder) = ((product >> 32) as u16, product as u32);
                    index += 1;
                }
                if remainder >= least {
                    break;
                }
            }
            start = end;
        }
    }
}

/// SplitMix64's mixing step, so that neighbouring seeds give unrelated numbers.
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
        let chi_squared: f64 = counts.values().map(|count| (count - 1000.0_f64).powi(2) / 1000.0).sum();
        assert_eq!(counts.len(), 120);
        // The 99.9th percentile for 119 degrees of freedom.
        assert!(chi_squared < 172.4, "{chi_squared}");
    }

    #[test]
    fn dice_are_the_digits_of_one_unbiased_draw() {
        let (mut one, mut other) = (Random::new(1, Stream::Deck), Random::new(1, Stream::Deck));
        let (dice, mut rolls) = (Dice::new([1000, 999, 250]), [0; 3]);
        for _ in 0..1000 {
            dice.roll(&mut one, &mut rolls);
            let [a, b, c] = rolls.map(usize::from);
            assert_eq!((a * 999 + b) * 250 + c, other.below(1000 * 999 * 250));
        }
    }

    #[test]
    fn rejection_removes_the_bias_of_an_awkward_limit() {
        // Without rejection, half of these draws would be multiples of 3.
        let mut random = Random::new(1, Stream::Deck);
        let multiples = (0..30_000).filter(|_| random.below(3 << 30).is_multiple_of(3)).count();
        assert!((9_700..10_300).contains(&multiples), "{multiples}");
    }
}
