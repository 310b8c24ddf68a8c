//! Where each card points, when that is not simply to its own number.

use super::random::{Random, Stream};
use super::{Card, Position};

/// Gives each card outside a header one of the positions outside it. Links depend on every entry.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Codebook {
    /// By value. A header card has a position inside the header, which means none.
    places: Vec<u16>,
    header_size: usize,
}

impl Codebook {
    pub fn new(cards: usize, header: &[Card], key: i64) -> Self {
        let mut codebook = Self { places: vec![0; cards], header_size: header.len() };
        codebook.rewrite(header, key);
        codebook
    }

    /// Becomes the codebook of another header of the same size. A search does this thousands of times.
    pub fn rewrite(&mut self, header: &[Card], key: i64) {
        let number =
            header.iter().fold(0_u64, |number, card| number.wrapping_mul(1009).wrapping_add(card.value() as u64));
        let mut random = Random::numbered(key as u64, Stream::Codebook, number);
        let (places, mut index) = (self.places.as_mut_slice(), 0);
        let others = places.len() - header.len();
        // Shuffles the other positions into the front, by Fisher and Yates from the inside out…
        while index < others {
            let drawn = random.below(index + 1);
            places[index] = places[drawn];
            places[drawn] = (header.len() + index) as u16;
            index += 1;
        }
        // …and moves those that fell on the header's cards to the cards that got none.
        let mut unserved = others;
        for card in header.iter().filter(|card| card.value() < others) {
            while header.iter().any(|own| own.value() == unserved) {
                unserved += 1;
            }
            places[unserved] = places[card.value()];
            unserved += 1;
        }
        header.iter().for_each(|card| places[card.value()] = 0);
    }

    pub fn place(&self, card: Card) -> Option<Position> {
        self.places
            .get(card.value())
            .filter(|&&place| usize::from(place) >= self.header_size)
            .copied()
            .map(Position::new)
    }

    pub fn header_size(&self) -> usize {
        self.header_size
    }

    /// For a loop that can't afford `place`.
    pub(super) fn places(&self) -> &[u16] {
        &self.places
    }
}
