//! A header and the key generate a codebook. Links depend on every entry.

use crate::trick::{Card, Codebook, Position, Random, Stream};

/// A header card points nowhere. Position 0 can mean that, since no card points into the header.
pub const NOWHERE: u16 = 0;

/// The generator gives each card outside the header one of the positions outside it.
pub struct CodebookGenerator {
    header_size: usize,
    key: i64,
    /// The buffer is reused, since a search tries thousands of headers.
    places: Vec<u16>,
}

impl CodebookGenerator {
    pub fn new(cards: usize, header_size: usize, key: i64) -> Self {
        Self {
            header_size,
            key,
            places: vec![NOWHERE; cards],
        }
    }

    pub fn header_size(&self) -> usize {
        self.header_size
    }

    pub fn codebook(mut self, header: &[Card]) -> Codebook {
        let position = |&place: &u16| (place != NOWHERE).then(|| Position::new(place));
        Codebook::new(self.places(header).iter().map(position))
    }

    /// The places are where the cards point, in the order of the cards' values.
    pub fn places(&mut self, header: &[Card]) -> &[u16] {
        let header_number = header.iter().fold(0_u64, |number, card| {
            number.wrapping_mul(1009).wrapping_add(card.value() as u64)
        });
        let mut random = Random::numbered(self.key as u64, Stream::Codebook, header_number);
        let places = self.places.as_mut_slice();
        let others = places.len() - header.len();

        // An inside-out Fisher–Yates shuffle puts the other positions at the front.
        for index in 0..others {
            let drawn = random.below(index + 1);
            places[index] = places[drawn];
            places[drawn] = (header.len() + index) as u16;
        }
        // Positions that fell on the header's cards go to the cards that got none.
        let is_in_header = |value: usize| header.iter().any(|card| card.value() == value);
        let unserved = (others..places.len()).filter(|&value| !is_in_header(value));
        let served_in_vain = header.iter().filter(|card| card.value() < others);
        for (card, value) in served_in_vain.zip(unserved) {
            places[value] = places[card.value()];
        }
        for card in header {
            places[card.value()] = NOWHERE;
        }
        places
    }
}
