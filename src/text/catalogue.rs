//! Puts messages into a language.

use super::message::{Argument, Message};
use crate::trick::{Card, Position};
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

const ENGLISH: &str = include_str!("../../static/locales/en.ftl");

// Private-use characters that carry cards and positions through Fluent, which only passes text.
const EDGE: char = '\u{E000}';
const CARD: char = '\u{E001}';
const POSITION: char = '\u{E002}';

pub struct Catalogue(FluentBundle<FluentResource>);

/// A piece of a sentence. The page draws cards and positions differently, since both are numbers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Part {
    Text(String),
    Card(Card),
    Position(Position),
}

impl Catalogue {
    pub fn english() -> Self {
        let resource = FluentResource::try_new(ENGLISH.to_owned()).unwrap_or_else(|(usable_part, _)| usable_part);
        let mut bundle = FluentBundle::new(vec!["en".parse().unwrap_or_default()]);
        // Isolation marks would end up in terminals and in copied text.
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(resource);
        Self(bundle)
    }

    /// The message as plain text.
    pub fn say(&self, message: &Message) -> String {
        self.format(message, |_, number| number.to_string())
    }

    /// The message in pieces, with its cards and positions set apart.
    pub fn parts(&self, message: &Message) -> Vec<Part> {
        let marked = self.format(message, |kind, number| format!("{EDGE}{kind}{number}{EDGE}"));
        let part = |piece: &str| {
            let number = |kind| piece.strip_prefix(kind)?.parse().ok();
            let card = number(CARD).map(Card::new).map(Part::Card);
            let position = number(POSITION).map(Position::new).map(Part::Position);
            card.or(position).unwrap_or_else(|| Part::Text(piece.to_owned()))
        };
        marked.split(EDGE).filter(|piece| !piece.is_empty()).map(part).collect()
    }

    fn format(&self, message: &Message, spell: fn(char, usize) -> String) -> String {
        let Some(pattern) = self.0.get_message(message.id).and_then(|entry| entry.value()) else {
            return message.id.to_owned();
        };
        let value = |argument: &Argument| match argument {
            Argument::Count(count) => FluentValue::from(*count),
            Argument::Text(text) => text.clone().into(),
            Argument::Card(card) => spell(CARD, card.value()).into(),
            Argument::Position(position) => spell(POSITION, position.index()).into(),
            Argument::Flips(flips) => {
                let flip = |(at, card): &(Position, Card)| {
                    format!("{}\u{A0}{}", spell(POSITION, at.index()), spell(CARD, card.value()))
                };
                flips.iter().map(flip).collect::<Vec<_>>().join(", ").into()
            }
            Argument::Message(inner) => self.format(inner, spell).into(),
        };
        let arguments: FluentArgs = message.arguments.iter().map(|(name, argument)| (*name, value(argument))).collect();
        self.0.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::message;

    #[test]
    fn the_catalogue_has_no_syntax_error() {
        assert_eq!(FluentResource::try_new(ENGLISH.to_owned()).err().map(|(_, errors)| errors), None);
    }

    #[test]
    fn cards_and_positions_stay_apart() {
        let (position, card) = (Position::new(4), Card::new(4));
        let message = message!("flip-plain", count = 2_usize, position, card);
        let english = Catalogue::english();
        assert_eq!(english.say(&message), "Flip 2: position 4 holds 4.");
        let text = |text: &str| Part::Text(text.to_owned());
        assert_eq!(
            english.parts(&message),
            [text("Flip 2: position "), Part::Position(position), text(" holds "), Part::Card(card), text(".")]
        );
    }
}
