//! Several small dice are rolled from one random number. Links depend on the rolls.
//!
//! A draw below the product of the sides is one roll of each die, read as digits. This is
//! [`Random::below`] taken a factor at a time, and is as free of bias.

use crate::trick::Random;
use std::ops::Range;

/// This limit means that fewer than one throw in sixteen has to be repeated.
const MOST_OUTCOMES: u64 = 1 << 28;

#[derive(Clone)]
pub struct Dice {
    sides: Vec<u32>,
    throws: Vec<Throw>,
}

/// The dice of one throw share a random number.
#[derive(Clone)]
struct Throw {
    dice: Range<usize>,
    /// A throw that leaves less than this would be biased, and is made again.
    least_remainder: u32,
}

impl Dice {
    pub fn new(sides: impl IntoIterator<Item = usize>) -> Self {
        let sides: Vec<u32> = sides.into_iter().map(|sides| sides as u32).collect();
        let mut throws = Vec::new();
        let mut start = 0;
        let mut outcomes = 1;
        for (index, &own) in sides.iter().enumerate() {
            outcomes *= u64::from(own);
            let end = index + 1;
            let next_fits = sides
                .get(end)
                .is_some_and(|&next| outcomes * u64::from(next) <= MOST_OUTCOMES);
            if !next_fits {
                let least_remainder = ((1 << 32) % outcomes) as u32;
                throws.push(Throw {
                    dice: start..end,
                    least_remainder,
                });
                start = end;
                outcomes = 1;
            }
        }
        Self { sides, throws }
    }

    /// Each die's roll is counted from 0.
    pub fn roll(&self, random: &mut Random, rolls: &mut [u16]) {
        for Throw {
            dice,
            least_remainder,
        } in &self.throws
        {
            let sides = &self.sides[dice.clone()];
            let rolls = &mut rolls[dice.clone()];
            loop {
                let mut remainder = random.next_u32();
                for (roll, &sides) in rolls.iter_mut().zip(sides) {
                    let product = u64::from(remainder) * u64::from(sides);
                    *roll = (product >> 32) as u16;
                    remainder = product as u32;
                }
                if remainder >= *least_remainder {
                    break;
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::trick::Stream;

    #[test]
    fn dice_are_the_digits_of_one_unbiased_draw() {
        let mut for_dice = Random::new(1, Stream::Deck);
        let mut for_draws = Random::new(1, Stream::Deck);
        let dice = Dice::new([1000, 999, 250]);
        let mut rolls = [0; 3];
        for _ in 0..1000 {
            dice.roll(&mut for_dice, &mut rolls);
            let [a, b, c] = rolls.map(usize::from);
            assert_eq!((a * 999 + b) * 250 + c, for_draws.below(1000 * 999 * 250));
        }
    }
}
