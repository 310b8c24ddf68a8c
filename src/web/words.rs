//! How the page speaks: its catalogue, and whether cards go by number or by name.

use crate::text::{Catalogue, Message, Part, message};
use crate::trick::{Card, Face, Suit};
use std::borrow::Borrow;
use yew::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub struct Words {
    catalogue: Catalogue,
    faces: bool,
}

impl Words {
    pub fn new(catalogue: Catalogue, faces: bool) -> Self {
        Self { catalogue, faces }
    }

    #[inline(never)]
    pub fn say(self, message: impl Borrow<Message>) -> AttrValue {
        self.catalogue.say(message.borrow()).into()
    }

    pub fn say_all(self, sentences: &[Message]) -> AttrValue {
        sentences.iter().map(|sentence| self.catalogue.say(sentence)).collect::<Vec<_>>().join(" ").into()
    }

    pub fn parts(self, message: &Message) -> Vec<Part> {
        self.catalogue.parts(message)
    }

    pub fn number(self, card: Card) -> usize {
        self.catalogue.number(card)
    }

    /// The same words, with or without playing-card names.
    pub fn with_faces(self, faces: bool) -> Self {
        Self { faces, ..self }
    }

    pub fn face(self, card: Card) -> Option<Face> {
        Face::of(card).filter(|_| self.faces)
    }

    /// A card, or the position that shares its name, as a screen reader should say it.
    pub fn name(self, card: Card) -> Message {
        let Some(face) = self.face(card) else { return message!("name-number", card) };
        let rank = face.rank();
        match face.suit() {
            Suit::Clubs => message!("name-clubs", rank),
            Suit::Diamonds => message!("name-diamonds", rank),
            Suit::Hearts => message!("name-hearts", rank),
            Suit::Spades => message!("name-spades", rank),
        }
    }
}

#[hook]
pub fn use_words() -> Words {
    use_context().expect("the shell provides the words")
}

/// Text in the page's language: `say!(words, "id", cards = 52)`.
macro_rules! say {
    ($words:expr, $($message:tt)+) => {
        $words.say($crate::text::message!($($message)+))
    };
}
pub(crate) use say;
