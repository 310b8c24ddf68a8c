//! The dealer shuffles millions of decks for experiments.
//!
//! A deck is dealt along its arrows: put a random unused card at some position, go to the position
//! that it names, and repeat. When the card closes the cycle, start again at any empty position.
//! Every card is a fair draw, so every order is equally likely, and the cycles' lengths show in
//! the draws alone.

use super::dice::Dice;
use crate::trick::{Deck, Random, Stream};

/// This draw picks the card that closes the cycle.
const CLOSING_DRAW: u16 = 0;

#[derive(Clone)]
pub struct Dealer {
    seed: u64,
    /// This is the number of the deck last shuffled.
    number: u64,
    shuffle_dice: Dice,
    start_dice: Dice,
    /// Each draw picks from the unused cards, of which the first is the one that closes the cycle.
    draws: Vec<u16>,
    // These buffers are reused from one deck to the next.
    lengths: Vec<u16>,
    unused: Vec<u16>,
    row: Vec<u16>,
    starts: Vec<u16>,
}

impl Dealer {
    pub fn new(cards: usize, seed: u64) -> Self {
        Self {
            seed,
            number: 0,
            shuffle_dice: Dice::new((1..=cards).rev()),
            start_dice: Dice::new(vec![cards; cards]),
            draws: vec![0; cards],
            lengths: vec![0; cards],
            unused: vec![0; cards],
            row: vec![0; cards],
            starts: vec![0; cards],
        }
    }

    /// Each deck of an experiment has a number. The other methods describe the one last shuffled.
    pub fn shuffle(&mut self, number: u64) {
        self.number = number;
        let mut random = Random::numbered(self.seed, Stream::Experiment, number);
        self.shuffle_dice.roll(&mut random, &mut self.draws);
    }

    pub fn cycle_lengths(&mut self) -> &[u16] {
        let mut cycles = 0;
        let mut length = 0;
        for &draw in &self.draws {
            length += 1;
            if draw == CLOSING_DRAW {
                self.lengths[cycles] = length;
                cycles += 1;
                length = 0;
            }
        }
        &self.lengths[..cycles]
    }

    pub fn deck(&mut self) -> Deck {
        self.lay_out_row();
        Deck::new(self.row.iter().map(|&value| value.into())).expect("each card is dealt once")
    }

    /// The values run from left to right, and each target has a random starting position.
    pub fn row_and_starts(&mut self) -> (&[u16], &[u16]) {
        self.lay_out_row();
        let mut random = Random::numbered(self.seed, Stream::Guesses, self.number);
        self.start_dice.roll(&mut random, &mut self.starts);
        (&self.row, &self.starts)
    }

    fn lay_out_row(&mut self) {
        let unused = self.unused.as_mut_slice();
        for (value, card) in unused.iter_mut().enumerate() {
            *card = value as u16;
        }
        let mut unused_count = unused.len();
        let mut position = 0;
        for &draw in &self.draws {
            let card = unused[usize::from(draw)];
            self.row[usize::from(position)] = card;
            unused_count -= 1;
            unused[usize::from(draw)] = unused[unused_count];
            position = if draw == CLOSING_DRAW {
                unused[0]
            } else {
                card
            };
        }
    }
}
