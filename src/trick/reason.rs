//! A reason is a name and some facts, with which a strategy or an activity explains itself.
//!
//! The catalogues in `static/locales` hold a sentence for each name. So whatever is added here
//! needs its messages there, and no code that words it.

use super::cards::{Card, Position};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {
    pub name: &'static str,
    pub facts: Vec<(&'static str, Fact)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fact {
    Count(usize),
    /// This number counts nothing. A key is one example.
    Number(i64),
    Card(Card),
    Position(Position),
    /// Each position is paired with the card that it held.
    Flips(Vec<(Position, Card)>),
}

/// A [`Reason`] is built as `format!` builds a string: `reason!("name", flips, cards = 52)`.
macro_rules! reason {
    (@value $fact:ident) => { $fact };
    (@value $fact:ident $value:expr) => { $value };
    ($name:literal $(, $fact:ident $(= $value:expr)?)* $(,)?) => {
        $crate::trick::Reason {
            name: $name,
            facts: vec![$(
                (stringify!($fact), $crate::trick::reason!(@value $fact $($value)?).into())
            ),*],
        }
    };
}
pub(crate) use reason;

impl From<usize> for Fact {
    fn from(count: usize) -> Self {
        Self::Count(count)
    }
}

impl From<i64> for Fact {
    fn from(number: i64) -> Self {
        Self::Number(number)
    }
}

impl From<Card> for Fact {
    fn from(card: Card) -> Self {
        Self::Card(card)
    }
}

impl From<Position> for Fact {
    fn from(position: Position) -> Self {
        Self::Position(position)
    }
}

impl From<&[(Position, Card)]> for Fact {
    fn from(flips: &[(Position, Card)]) -> Self {
        Self::Flips(flips.to_vec())
    }
}
