//! An explanation gives the cycles that a strategy sees in one order of the cards.

use crate::trick::{Card, Codebook, Cycle, Cycles, Deck, Position};
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    cycles: Cycles,
    marked: Vec<Position>,
    codebook: Option<Rc<Codebook>>,
}

impl Explanation {
    /// In a plain explanation, each card points to the position with its own number.
    pub fn plain(deck: &Deck, reach: usize) -> Self {
        Self {
            cycles: deck.cycles_within(reach),
            marked: Vec::new(),
            codebook: None,
        }
    }

    /// Each card points where `codebook` says, which a hunter learns by flipping the `marked`
    /// positions. Their cards point nowhere, and no card points to them.
    pub fn coded(deck: &Deck, codebook: Codebook, marked: Vec<Position>, reach: usize) -> Self {
        let cycles = Cycle::all(deck.size(), |position| codebook.place(deck[position]));
        Self {
            cycles: Cycles::new(cycles, reach),
            marked,
            codebook: Some(Rc::new(codebook)),
        }
    }

    pub fn cycles(&self) -> &Cycles {
        &self.cycles
    }

    pub fn marked(&self) -> &[Position] {
        &self.marked
    }

    pub fn codebook(&self) -> Option<&Rc<Codebook>> {
        self.codebook.as_ref()
    }

    /// The length counts the flips round to `target`. A marked card takes none.
    pub fn walk_length(&self, target: Card) -> usize {
        let start = match &self.codebook {
            Some(codebook) => codebook.place(target),
            None => Some(target.home()),
        };
        start.map_or(0, |start| self.cycles.length_through(start))
    }
}
