//! A sentence as data, so that it can be chosen in one place and put into a language in another.

use super::Id;
use crate::trick::{Card, Position};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub id: Id,
    pub arguments: Vec<(&'static str, Argument)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Argument {
    /// A number that can choose a plural form.
    Count(usize),
    Text(String),
    Card(Card),
    Position(Position),
    /// A position as a player gave it, which may be outside the row.
    Outside(i64),
    /// Positions, each with the card that it held.
    Flips(Vec<(Position, Card)>),
    Message(Message),
}

// There are hundreds of messages, and inlining these at each one shows in the page's size.
impl Message {
    #[inline(never)]
    pub fn new(id: Id) -> Self {
        Self { id, arguments: Vec::new() }
    }

    #[inline(never)]
    pub fn with(mut self, name: &'static str, value: impl Into<Argument>) -> Self {
        self.arguments.push((name, value.into()));
        self
    }
}

/// Builds a [`Message`] as `format!` builds a string: `message!("id", flips, cards = 52)`.
///
/// The id is checked while compiling. A test reads these calls to check the variables, and to find unused messages.
macro_rules! message {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::text::Message::new(const { $crate::text::Id::named($id) })$(.with(stringify!($name), $crate::text::message!(@value $name $($value)?)))*
    };
}
pub(crate) use message;

macro_rules! argument_from {
    ($($source:ty => $convert:expr),* $(,)?) => {$(
        impl From<$source> for Argument {
            fn from(value: $source) -> Self {
                $convert(value)
            }
        }
    )*};
}

argument_from! {
    usize => Self::Count,
    i64 => |number: i64| Self::Text(number.to_string()),
    &str => |text: &str| Self::Text(text.to_owned()),
    &String => |text: &String| Self::Text(text.clone()),
    String => Self::Text,
    Card => Self::Card,
    Position => Self::Position,
    &[(Position, Card)] => |flips: &[_]| Self::Flips(flips.to_vec()),
    Message => Self::Message,
}
