//! A catalogue puts messages into a language, with Fluent.

use super::message::{Argument, Message};
use crate::formats::Language;
use crate::trick::{Card, Fact, Position};
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

// These private-use characters carry cards and positions through Fluent, which only passes text.
const EDGE: char = '\u{E000}';
const CARD: char = '\u{E001}';
const POSITION: char = '\u{E002}';

thread_local! {
    /// English is built in, since every other language falls back on it.
    static ENGLISH: Catalogue = {
        let source = include_str!("../../static/locales/en.ftl");
        Catalogue::parse(Language::ENGLISH, source.to_owned()).expect("English is a catalogue")
    };
}

#[derive(Clone, Copy)]
pub struct Catalogue {
    language: Language,
    bundle: &'static FluentBundle<FluentResource>,
    /// The lowest card and the leftmost position go by this number.
    first_number: usize,
}

impl PartialEq for Catalogue {
    fn eq(&self, other: &Self) -> bool {
        self.language == other.language && self.first_number == other.first_number
    }
}

/// A message comes in parts so that the page can draw cards and positions differently.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MessagePart {
    Text(String),
    Card(Card),
    Position(Position),
}

#[derive(Clone, Copy)]
enum Spelling {
    Numbers,
    /// Cards and positions are written between marks, to be cut out again as parts.
    Marked,
}

impl Catalogue {
    pub fn english() -> Self {
        ENGLISH.with(|english| *english)
    }

    /// A `source` that is no catalogue gives `None`. A faulty message is only left out.
    ///
    /// The result is never freed, so that it can be `Copy`. Parse each language once.
    pub fn parse(language: Language, source: String) -> Option<Self> {
        let resource = FluentResource::try_new(source).unwrap_or_else(|(readable, _)| readable);
        let mut bundle = FluentBundle::new(vec![language.tag.parse().ok()?]);
        // Isolation marks would end up in links, files and the command line's output.
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(resource);
        if !bundle.has_message("language-name") {
            return None;
        }
        Some(Self {
            language,
            bundle: Box::leak(Box::new(bundle)),
            first_number: 0,
        })
    }

    pub fn language(self) -> Language {
        self.language
    }

    pub fn counting_from(self, first_number: usize) -> Self {
        Self {
            first_number,
            ..self
        }
    }

    /// A card and the position that shares its name go by the same number.
    pub fn number(self, card: Card) -> usize {
        card.value() + self.first_number
    }

    pub fn say(self, message: &Message) -> String {
        self.format(message, Spelling::Numbers)
    }

    pub fn say_all(self, sentences: &[Message]) -> String {
        let said: Vec<String> = sentences
            .iter()
            .map(|sentence| self.say(sentence))
            .collect();
        said.join(" ")
    }

    pub fn parts(self, message: &Message) -> Vec<MessagePart> {
        let part = |piece: &str| {
            let number_after = |mark| piece.strip_prefix(mark)?.parse().ok();
            if let Some(value) = number_after(CARD) {
                MessagePart::Card(Card::new(value))
            } else if let Some(index) = number_after(POSITION) {
                MessagePart::Position(Position::new(index))
            } else {
                MessagePart::Text(piece.to_owned())
            }
        };
        let marked = self.format(message, Spelling::Marked);
        marked
            .split(EDGE)
            .filter(|piece| !piece.is_empty())
            .map(part)
            .collect()
    }

    /// English stands in for a message that is missing or faulty, by its own plural rules.
    fn format(self, message: &Message, spelling: Spelling) -> String {
        let argument =
            |(name, argument): &(&'static str, _)| (*name, self.value(argument, spelling));
        let arguments: FluentArgs = message.arguments.iter().map(argument).collect();
        self.resolve(message.id, &arguments)
            .or_else(|| Self::english().resolve(message.id, &arguments))
            .unwrap_or_else(|| message.id.to_owned())
    }

    fn resolve(self, id: &str, arguments: &FluentArgs) -> Option<String> {
        let pattern = self.bundle.get_message(id)?.value()?;
        let mut errors = Vec::new();
        let text = self
            .bundle
            .format_pattern(pattern, Some(arguments), &mut errors);
        errors.is_empty().then(|| text.into_owned())
    }

    fn value(self, argument: &Argument, spelling: Spelling) -> FluentValue<'static> {
        match argument {
            Argument::Fact(Fact::Count(count)) => count.into(),
            // The number is passed as text, since Fluent's numbers are floats.
            Argument::Fact(Fact::Number(number)) => number.to_string().into(),
            Argument::Fact(Fact::Card(card)) => self.name_value(CARD, *card, spelling),
            Argument::Fact(Fact::Position(position)) => {
                self.name_value(POSITION, position.home_card(), spelling)
            }
            Argument::Fact(Fact::Flips(flips)) => self.spell_flips(flips, spelling).into(),
            Argument::Text(text) => text.clone().into(),
            Argument::RawPosition(index) => index
                .saturating_add(self.first_number as i64)
                .to_string()
                .into(),
            Argument::Message(inner) => self.format(inner, spelling).into(),
        }
    }

    /// The value stays a number where it can, so that a message may select on it.
    fn name_value(self, mark: char, card: Card, spelling: Spelling) -> FluentValue<'static> {
        match spelling {
            Spelling::Numbers => self.number(card).into(),
            Spelling::Marked => self.spell(mark, card, spelling).into(),
        }
    }

    fn spell(self, mark: char, card: Card, spelling: Spelling) -> String {
        match spelling {
            Spelling::Numbers => self.number(card).to_string(),
            Spelling::Marked => format!("{EDGE}{mark}{card}{EDGE}"),
        }
    }

    fn spell_flips(self, flips: &[(Position, Card)], spelling: Spelling) -> String {
        let spell_flip = |&(position, card): &(Position, Card)| {
            let position = self.spell(POSITION, position.home_card(), spelling);
            format!("{position}\u{A0}{}", self.spell(CARD, card, spelling))
        };
        flips.iter().map(spell_flip).collect::<Vec<_>>().join(", ")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::message;

    const POLISH: &str = "
language-name = Polski
-brand = Sztuczka
product = { -brand }
title = { $page } · { product }
level-cards = { $cards ->
    [one] jedna karta
    [few] { $cards } karty
   *[many] { $cards } kart
}
close = { -missing-term }
help = { unclosed
";

    fn polish() -> Catalogue {
        Catalogue::parse(
            Language {
                tag: "pl-Latn-PL",
                name: "Polski",
            },
            POLISH.into(),
        )
        .unwrap()
    }

    #[test]
    fn a_language_has_terms_references_and_its_own_plurals() {
        assert_eq!(
            polish().say(&message!("title", page = "Stół")),
            "Stół · Sztuczka"
        );
        let cards = [1_usize, 22, 25].map(|cards| polish().say(&message!("level-cards", cards)));
        assert_eq!(cards, ["jedna karta", "22 karty", "25 kart"]);
    }

    #[test]
    fn english_stands_in_for_a_missing_or_faulty_message() {
        assert_eq!(
            polish().say_all(&[message!("close"), message!("help")]),
            "Close Help"
        );
        // Korean has no singular, and must not pass that on.
        let korean = Catalogue::parse(
            Language {
                tag: "ko",
                name: "",
            },
            "language-name = a".into(),
        );
        assert_eq!(
            korean
                .unwrap()
                .say(&message!("daily-streak", streak = 1_usize)),
            "Streak: one day"
        );
    }

    #[test]
    fn an_error_page_is_no_catalogue() {
        assert!(Catalogue::parse(Language::ENGLISH, "<h1>Not found</h1>".into()).is_none());
    }

    #[test]
    fn cards_and_positions_stay_apart_and_may_count_from_one() {
        let position = Position::new(4);
        let card = Card::new(4);
        let message = message!("flip-plain", count = 2_usize, position, card);
        let from_one = Catalogue::english().counting_from(1);
        assert_eq!(
            Catalogue::english().say(&message),
            "Flip 2: position 4 holds 4."
        );
        assert_eq!(from_one.say(&message), "Flip 2: position 5 holds 5.");
        let text = |text: &str| MessagePart::Text(text.to_owned());
        assert_eq!(
            from_one.parts(&message),
            [
                text("Flip 2: position "),
                MessagePart::Position(position),
                text(" holds "),
                MessagePart::Card(card),
                text(".")
            ]
        );
    }
}
