//! Puts messages into a language. `build.rs` compiles the catalogues, and describes their form.

use super::message::{Argument, Message};
use crate::trick::{Card, Position};
use std::sync::OnceLock;

include!(concat!(env!("OUT_DIR"), "/catalogues.rs"));

// Private-use characters that carry cards and positions through a pattern, which only passes text.
const EDGE: char = '\u{E000}';
const CARD: char = '\u{E001}';
const POSITION: char = '\u{E002}';

struct Language {
    code: &'static str,
    /// The plural category of each count below 200. From 100 on, they repeat.
    plurals: [&'static str; 200],
    text: &'static str,
    patterns: OnceLock<Vec<&'static str>>,
}

/// Where a message stands in every catalogue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Id(usize);

impl Id {
    /// `message!` calls this while compiling, so an unknown id is a build error, and no id goes into the page.
    pub const fn named(name: &str) -> Self {
        let (mut low, mut high) = (0, IDS.len());
        while low < high {
            let middle = low.midpoint(high);
            let (mut wanted, mut known) = (name.as_bytes(), IDS[middle].as_bytes());
            loop {
                match (wanted, known) {
                    ([], []) => return Self(middle),
                    ([a, one @ ..], [b, other @ ..]) if *a == *b => (wanted, known) = (one, other),
                    ([a, ..], [b, ..]) if *a < *b => break high = middle,
                    ([], _) => break high = middle,
                    _ => break low = middle + 1,
                }
            }
        }
        panic!("this message is not in static/locales/en.ftl")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Catalogue {
    language: u8,
    /// The number that the lowest card and the leftmost position go by.
    first_number: u8,
}

/// A piece of a sentence. The page draws cards and positions differently, since both are numbers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Part {
    Text(String),
    Card(Card),
    Position(Position),
}

impl Catalogue {
    pub fn english() -> Self {
        Self::of("en")
    }

    /// `code` is one of the languages that a link can name.
    pub fn of(code: &str) -> Self {
        let language = LANGUAGES.iter().position(|language| language.code == code).expect("a test checks that list");
        Self { language: language as u8, first_number: 0 }
    }

    pub fn counting_from(self, first_number: u8) -> Self {
        Self { first_number, ..self }
    }

    /// The number that a card, or the position that shares its name, goes by.
    pub fn number(self, card: Card) -> usize {
        card.value() + usize::from(self.first_number)
    }

    /// The message as plain text.
    pub fn say(self, message: &Message) -> String {
        self.format(message.id.0, message, &|_, card| self.number(card).to_string())
    }

    /// The message in pieces, with its cards and positions set apart.
    pub fn parts(self, message: &Message) -> Vec<Part> {
        let marked = self.format(message.id.0, message, &|kind, card| format!("{EDGE}{kind}{card}{EDGE}"));
        let part = |piece: &str| {
            let number = |kind| piece.strip_prefix(kind)?.parse().ok();
            let card = number(CARD).map(Card::new).map(Part::Card);
            let position = number(POSITION).map(Position::new).map(Part::Position);
            card.or(position).unwrap_or_else(|| Part::Text(piece.to_owned()))
        };
        marked.split(EDGE).filter(|piece| !piece.is_empty()).map(part).collect()
    }

    fn format(self, pattern: usize, message: &Message, spell: &dyn Fn(char, Card) -> String) -> String {
        let language = &LANGUAGES[usize::from(self.language)];
        let pattern = language.patterns.get_or_init(|| language.text.split(END).collect())[pattern];
        let fill = |placeable: &str| {
            let (name, variants) = placeable.split_once(' ').unwrap_or((placeable, ""));
            let (_, argument) = message.arguments.iter().find(|&&(given, _)| given == name)?;
            let value = self.spell_out(argument, spell);
            let plural = match *argument {
                Argument::Count(count) => language.plurals[count.min(100 + count % 100)],
                _ => "",
            };
            let mut variants = variants.split(' ').filter_map(|variant| variant.split_once('='));
            let matching = variants.clone().find(|&(key, _)| key == value || key == plural);
            match matching.or(variants.next_back()) {
                Some((_, pattern)) => Some(self.format(pattern.parse().ok()?, message, spell)),
                None => Some(value),
            }
        };
        let piece = |(index, piece): (usize, &str)| if index % 2 == 0 { Some(piece.to_owned()) } else { fill(piece) };
        pattern.split(BRACE).enumerate().filter_map(piece).collect()
    }

    fn spell_out(self, argument: &Argument, spell: &dyn Fn(char, Card) -> String) -> String {
        match argument {
            Argument::Count(count) => count.to_string(),
            Argument::Text(text) => text.clone(),
            Argument::Card(card) => spell(CARD, *card),
            Argument::Position(position) => spell(POSITION, position.namesake()),
            Argument::Outside(index) => index.saturating_add(self.first_number.into()).to_string(),
            Argument::Flips(flips) => {
                let flip = |&(at, card): &(Position, Card)| {
                    format!("{}\u{A0}{}", spell(POSITION, at.namesake()), spell(CARD, card))
                };
                flips.iter().map(flip).collect::<Vec<_>>().join(", ")
            }
            Argument::Message(inner) => self.format(inner.id.0, inner, spell),
        }
    }
}

#[cfg(test)]
mod tests;
