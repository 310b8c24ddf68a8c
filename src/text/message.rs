//! A message is a sentence as data. One place chooses it, and another puts it into a language.

use crate::trick::{Fact, Reason};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    /// The id is defined in `static/locales/en.ftl`.
    pub id: &'static str,
    pub arguments: Vec<(&'static str, Argument)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Argument {
    Fact(Fact),
    Text(String),
    /// A player gave this position, so it may be outside the row.
    RawPosition(i64),
    Message(Message),
}

/// A [`Message`] is built as `format!` builds a string: `message!("id", flips, cards = 52)`.
///
/// `tests/catalogue.rs` reads these calls, and checks their ids and variables.
macro_rules! message {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::text::Message {
            id: $id,
            arguments: vec![$(
                (stringify!($name), $crate::text::message!(@value $name $($value)?).into())
            ),*],
        }
    };
}
pub(crate) use message;

impl From<&Reason> for Message {
    fn from(reason: &Reason) -> Self {
        let argument = |(name, fact): &(_, Fact)| (*name, Argument::Fact(fact.clone()));
        Self {
            id: reason.name,
            arguments: reason.facts.iter().map(argument).collect(),
        }
    }
}

impl From<Reason> for Message {
    fn from(reason: Reason) -> Self {
        Self::from(&reason)
    }
}

impl<T: Into<Fact>> From<T> for Argument {
    fn from(fact: T) -> Self {
        Self::Fact(fact.into())
    }
}

impl From<String> for Argument {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&String> for Argument {
    fn from(text: &String) -> Self {
        Self::Text(text.clone())
    }
}

impl From<&str> for Argument {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<Message> for Argument {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

impl From<Reason> for Argument {
    fn from(reason: Reason) -> Self {
        Self::Message(reason.into())
    }
}
