//! Shuffles for experiments, by the million.
//!
//! A deck is dealt along its arrows: put a random unused card at some position, go to the position that
//! it names, and repeat. When the card closes the cycle, start again at any empty position. Every card
//! is a fair draw, so every order is equally likely, and the cycles' lengths show in the draws alone.
//!
//! The page is compiled for size, which leaves iterator adapters as calls. Hence the plain loops.

use crate::trick::Card;
use crate::trick::random::{Dice, Random, Stream};

#[derive(Clone)]
pub struct Dealer {
    shuffle_dice: Dice,
    start_dice: Dice,
    /// Each picks from the unused cards, among which the one that closes the cycle is kept first.
    draws: Vec<u16>,
    lengths: Vec<u16>,
    unused: Vec<u16>,
    row: Vec<u16>,
    starts: Vec<u16>,
}

impl Dealer {
    pub fn new(cards: usize) -> Self {
        let room = || vec![0; cards];
        let (shuffle_dice, start_dice) = (Dice::new((1..=cards).rev()), Dice::new(vec![cards; cards]));
        Self { shuffle_dice, start_dice, draws: room(), lengths: room(), unused: room(), row: room(), starts: room() }
    }

    /// Shuffles the deck with this number in the experiment with this seed.
    pub fn shuffle(&mut self, seed: u64, number: u64) {
        self.shuffle_dice.roll(&mut Random::numbered(seed, Stream::Experiment, number), &mut self.draws);
    }

    pub fn cycle_lengths(&mut self) -> &[u16] {
        let (draws, lengths) = (self.draws.as_slice(), self.lengths.as_mut_slice());
        let (mut dealt, mut opened, mut cycles) = (0, 0, 0);
        while dealt < draws.len() {
            let closes = draws[dealt] == 0;
            dealt += 1;
            if closes {
                lengths[cycles] = (dealt - opened) as u16;
                (opened, cycles) = (dealt, cycles + 1);
            }
        }
        &lengths[..cycles]
    }

    pub fn cards(&mut self, seed: u64, number: u64) -> Vec<Card> {
        self.row_and_starts(seed, number).0.iter().copied().map(Card::new).collect()
    }

    /// The values from left to right, and for each target a random position at which to start looking.
    pub fn row_and_starts(&mut self, seed: u64, number: u64) -> (&[u16], &[u16]) {
        let (unused, row) = (self.unused.as_mut_slice(), self.row.as_mut_slice());
        let (mut left, mut position) = (0, 0);
        while left < unused.len() {
            unused[left] = left as u16;
            left += 1;
        }
        for &draw in &self.draws {
            let card = unused[usize::from(draw)];
            row[usize::from(position)] = card;
            left -= 1;
            unused[usize::from(draw)] = unused[left];
            position = if draw == 0 { unused[0] } else { card };
        }
        self.start_dice.roll(&mut Random::numbered(seed, Stream::Guesses, number), &mut self.starts);
        (row, &self.starts)
    }
}
