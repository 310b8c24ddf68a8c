//! Playing-card names: value = 13 · suit + rank.

use super::Card;
use std::fmt;

/// The cards in a pack of playing cards.
pub const FULL_PACK: usize = 52;

const RANKS: [&str; 13] = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
const SUITS: [Suit; 4] = [Suit::Clubs, Suit::Diamonds, Suit::Hearts, Suit::Spades];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Suit {
    Clubs,
    Diamonds,
    Hearts,
    Spades,
}

impl Suit {
    pub fn is_red(self) -> bool {
        matches!(self, Self::Diamonds | Self::Hearts)
    }

    pub fn from_char(sign: char) -> Option<Self> {
        match sign.to_ascii_uppercase() {
            'C' | '♣' | '♧' => Some(Self::Clubs),
            'D' | '♦' | '♢' => Some(Self::Diamonds),
            'H' | '♥' | '♡' | '❤' => Some(Self::Hearts),
            'S' | '♠' | '♤' => Some(Self::Spades),
            _ => None,
        }
    }
}

/// A card of the full pack, by rank and suit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Face(Card);

impl Face {
    pub fn of(card: Card) -> Option<Self> {
        (card.value() < FULL_PACK).then_some(Self(card))
    }

    /// Reads `AS`, `10h`, `Td`, `Q♥` or `♥Q`, in any case.
    pub fn parse(name: &str) -> Option<Self> {
        let mut signs = name.chars();
        let suit_last = signs.next_back().and_then(Suit::from_char).zip(rank(signs.as_str()));
        let mut signs = name.chars();
        // Only a symbol may lead: `s3` or `C4` is more likely a label than a card.
        let symbol = signs.next().filter(|sign| !sign.is_ascii());
        let suit_first = symbol.and_then(Suit::from_char).zip(rank(signs.as_str()));
        let (suit, rank) = suit_last.or(suit_first)?;
        Some(Self(Card::new(13 * suit as u16 + rank)))
    }

    pub fn card(self) -> Card {
        self.0
    }

    pub fn rank(self) -> &'static str {
        RANKS[self.0.value() % 13]
    }

    pub fn suit(self) -> Suit {
        SUITS[self.0.value() / 13]
    }
}

pub fn is_rank(text: &str) -> bool {
    rank(text).is_some()
}

fn rank(text: &str) -> Option<u16> {
    let text = if text.eq_ignore_ascii_case("T") { "10" } else { text };
    (0..).zip(RANKS).find_map(|(rank, name)| name.eq_ignore_ascii_case(text).then_some(rank))
}

/// The name as it is typed: `10H`.
impl fmt::Display for Face {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.rank(), ['C', 'D', 'H', 'S'][self.suit() as usize])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_have_their_fixed_values() {
        let names = [("AC", 0), ("Td", 22), ("10h", 35), ("Q♥", 37), ("♥q", 37), ("as", 39), ("K♠", 51)];
        for (name, value) in names {
            assert_eq!(Face::parse(name).map(Face::card), Some(Card::new(value)), "{name}");
        }
    }

    #[test]
    fn every_face_reads_back() {
        for face in Card::all(FULL_PACK).map(|card| Face::of(card).unwrap()) {
            assert_eq!(Face::parse(&face.to_string()), Some(face));
        }
        assert_eq!(Face::of(Card::new(52)), None);
    }

    #[test]
    fn near_misses_are_not_names() {
        for name in ["", "S", "1S", "11H", "QX", "s3", "17"] {
            assert_eq!(Face::parse(name), None, "{name}");
        }
    }
}
