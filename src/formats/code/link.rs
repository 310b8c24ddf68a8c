//! A link to the Code screen never holds code.

use crate::activity::code::TestDeck;
use crate::activity::table::ROW_SIZES;
use crate::formats::link::{LinkError, Query, Route, read_deck, read_rules, write_rules};
use crate::trick::Card;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CodeRoute {
    /// The small deck of the person's goal is left out of the link.
    pub deck: Option<TestDeck>,
}

impl Route for CodeRoute {
    const PAGE: &'static str = "code";

    fn read(query: &Query, _: u64) -> Result<Self, LinkError> {
        let Some(deck) = read_deck(query, *ROW_SIZES.end())? else {
            return Ok(Self { deck: None });
        };
        let rules = read_rules(query, deck.size())?;
        let target = query.number("target", 0..=deck.size() as u16 - 1)?;
        let deck = TestDeck::new(deck, rules, target.map(Card::new));
        Ok(Self { deck: Some(deck) })
    }

    fn write(&self, query: &mut Query) {
        if let Some(test) = &self.deck {
            write_rules(query, test.rules());
            query.add_items("deck", test.deck().cards());
            query.add_some("target", test.target());
        }
    }
}
