//! A codebook says where each card points, for a strategy in which that is not the card's own
//! number.

use super::{Card, Position};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Codebook(Vec<Option<Position>>);

impl Codebook {
    /// `places` are in the order of the cards' values. No two may be the same position.
    pub fn new(places: impl IntoIterator<Item = Option<Position>>) -> Self {
        Self(places.into_iter().collect())
    }

    /// A card may point nowhere.
    pub fn place(&self, card: Card) -> Option<Position> {
        self.0.get(card.value()).copied().flatten()
    }
}
