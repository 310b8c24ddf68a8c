//! A face is a playing card's rank and suit. Its value is 13 · suit + rank.

use super::Card;
use std::fmt;

pub const FULL_PACK: usize = 52;

const RANKS: [&str; 13] = [
    "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K",
];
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

    pub fn sign(self) -> char {
        ['♣', '♦', '♥', '♠'][self as usize]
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Face(Card);

impl Face {
    pub fn of(card: Card) -> Option<Self> {
        (card.value() < FULL_PACK).then_some(Self(card))
    }

    /// A name is `AS`, `10h`, `Td`, `Q♥` or `♥Q`, in any case, or a card's own sign, as `🂽`.
    pub fn parse(name: &str) -> Option<Self> {
        Self::parse_rank_first(name)
            .or_else(|| Self::parse_suit_first(name))
            .or_else(|| Self::from_sign(name.parse().ok()?))
    }

    /// Unicode gives each suit a run of 16 signs, with a knight between the jack and the queen.
    pub fn from_sign(sign: char) -> Option<Self> {
        let offset = (sign as usize).checked_sub('🂠' as usize)?;
        let suit = *SUITS.iter().rev().nth(offset / 16)?;
        match offset % 16 {
            rank @ 1..=11 => Some(Self::new(rank - 1, suit)),
            rank @ 13..=14 => Some(Self::new(rank - 2, suit)),
            _ => None,
        }
    }

    /// `rank` is written as on a card: `A`, `7`, `10`.
    pub fn from_parts(rank: &str, suit: Suit) -> Option<Self> {
        Some(Self::new(rank_index(rank)?, suit))
    }

    fn parse_rank_first(name: &str) -> Option<Self> {
        let mut signs = name.chars();
        let suit = Suit::from_char(signs.next_back()?)?;
        Self::from_parts(signs.as_str(), suit)
    }

    /// Only a symbol may lead: `s3` or `C4` is more likely a label than a card.
    fn parse_suit_first(name: &str) -> Option<Self> {
        let mut signs = name.chars();
        let symbol = signs.next().filter(|sign| !sign.is_ascii())?;
        Self::from_parts(signs.as_str(), Suit::from_char(symbol)?)
    }

    fn new(rank_index: usize, suit: Suit) -> Self {
        Self(Card::new((13 * suit as usize + rank_index) as u16))
    }

    pub fn is_rank(text: &str) -> bool {
        rank_index(text).is_some()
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

fn rank_index(text: &str) -> Option<usize> {
    let text = if text.eq_ignore_ascii_case("T") {
        "10"
    } else {
        text
    };
    RANKS
        .iter()
        .position(|rank| rank.eq_ignore_ascii_case(text))
}

/// A face is written as it is typed, such as `10H`.
impl fmt::Display for Face {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{}{}",
            self.rank(),
            ['C', 'D', 'H', 'S'][self.suit() as usize]
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_have_their_fixed_values() {
        let names = [
            ("AC", 0),
            ("Td", 22),
            ("10h", 35),
            ("Q♥", 37),
            ("♥q", 37),
            ("as", 39),
            ("K♠", 51),
            ("🃑", 0),
            ("🃋", 23),
            ("🂽", 37),
            ("🂮", 51),
        ];
        for (name, value) in names {
            assert_eq!(
                Face::parse(name).map(Face::card),
                Some(Card::new(value)),
                "{name}"
            );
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
        for name in ["", "S", "1S", "11H", "QX", "s3", "17", "🂠", "🂬", "🃏", "🃡"] {
            assert_eq!(Face::parse(name), None, "{name}");
        }
    }
}
