//! This module has cards, decks, their cycles, and the shuffle.

mod card;
mod codebook;
mod cycle;
mod deck;
mod face;
mod pack;
mod random;

pub use card::{Card, Position};
pub use codebook::Codebook;
pub use cycle::{Cycle, Cycles};
pub use deck::{DECK_SIZES, Deck, DeckError, DeckOrder};
pub use face::{FULL_PACK, Face, Suit};
pub use pack::Pack;
pub use random::{Random, Stream};
