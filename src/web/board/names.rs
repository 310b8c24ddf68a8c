use super::suit::suit_icon;
use crate::text::{Message, MessagePart, message};
use crate::trick::{Card, Face, Pack, Suit};
use crate::web::ui::{Words, say};
use yew::prelude::*;

/// Cards go by numbers, or by ranks and suits. A position goes by the card with its number.
#[derive(Clone, Copy, PartialEq)]
pub struct CardNames {
    pub words: Words,
    /// Without a pack, the cards show numbers.
    pub pack: Option<Pack>,
}

impl CardNames {
    pub fn number(self, card: Card) -> usize {
        self.words.0.number(card)
    }

    pub fn face(self, card: Card) -> Option<Face> {
        self.pack?.face(card)
    }

    pub fn is_red(self, card: Card) -> bool {
        self.face(card).is_some_and(|face| face.suit().is_red())
    }

    /// A language may print its own ranks in a card's corner.
    pub fn rank(self, face: Face) -> AttrValue {
        match face.rank() {
            "A" => say!(self.words, "rank-ace"),
            "J" => say!(self.words, "rank-jack"),
            "Q" => say!(self.words, "rank-queen"),
            "K" => say!(self.words, "rank-king"),
            number => number.into(),
        }
    }

    pub fn in_plain_text(self, sentences: &[Message]) -> String {
        let name = |card| match self.face(card) {
            None => self.number(card).to_string(),
            Some(face) => format!("{}{}", self.rank(face), face.suit().sign()),
        };
        let write_part = |part| match part {
            MessagePart::Text(text) => text,
            MessagePart::Card(card) => name(card),
            MessagePart::Position(position) => name(position.home_card()),
        };
        let parts = |sentence| self.words.0.parts(sentence).into_iter();
        let write = |sentence| parts(sentence).map(write_part).collect();
        let written: Vec<String> = sentences.iter().map(write).collect();
        written.join(" ")
    }

    pub fn written(self, card: Card) -> Html {
        match self.face(card) {
            None => self.number(card).into(),
            Some(face) => html!(<>{self.rank(face)}{suit_icon(face.suit())}</>),
        }
    }

    pub fn spoken(self, card: Card) -> Message {
        let Some(face) = self.face(card) else {
            return message!("name-number", card);
        };
        let rank = &*self.rank(face);
        match face.suit() {
            Suit::Clubs => message!("name-clubs", rank),
            Suit::Diamonds => message!("name-diamonds", rank),
            Suit::Hearts => message!("name-hearts", rank),
            Suit::Spades => message!("name-spades", rank),
        }
    }
}

#[hook]
pub fn use_card_names() -> CardNames {
    use_context().expect("the app provides the cards' names")
}
