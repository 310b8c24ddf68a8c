//! The first player searches for a header. A count bounds the search, so it ends the same way
//! everywhere.

use super::generator::{CodebookGenerator, NOWHERE};
use crate::trick::strategy::cycle::TargetCounter;
use crate::trick::{Card, Deck, Position};
use std::ops::ControlFlow;

pub const MOST_HEADERS: usize = 4000;

#[derive(Default)]
pub struct Search {
    /// These swaps make the best header seen.
    pub swaps: Vec<(Position, Position)>,
    /// That header and the remaining swaps bring this many targets within reach.
    pub found: usize,
    pub tried: usize,
}

impl Search {
    /// The search tries the header as dealt, then all that one swap can make, then two, and so on,
    /// until one saves every target.
    pub fn run(
        deck: &Deck,
        generator: CodebookGenerator,
        reach: usize,
        swaps_allowed: usize,
    ) -> Self {
        let most_swaps = swaps_allowed.min(generator.header_size());
        let mut searcher = Searcher {
            best: Self::default(),
            row: deck.cards().to_vec(),
            swaps_made: Vec::new(),
            swaps_allowed,
            generator,
            counter: TargetCounter::new(reach),
            arrows: vec![NOWHERE; deck.size()],
            lengths: Vec::new(),
        };
        for swaps in 0..=most_swaps {
            if searcher.try_headers(0, swaps).is_break() {
                break;
            }
        }
        searcher.best
    }
}

struct Searcher {
    best: Search,
    row: Vec<Card>,
    swaps_made: Vec<(Position, Position)>,
    swaps_allowed: usize,
    generator: CodebookGenerator,
    counter: TargetCounter,
    // These buffers are reused from one header to the next.
    arrows: Vec<u16>,
    lengths: Vec<u16>,
}

impl Searcher {
    /// Each of `swaps` more header positions, from `from` on, is swapped with a later one. That
    /// makes every header once.
    fn try_headers(&mut self, from: usize, swaps: usize) -> ControlFlow<()> {
        if swaps == 0 {
            return self.try_header();
        }
        for a in from..self.generator.header_size() {
            // Going from the right tries a plain swap with the rest of the row first.
            for b in (a + 1..self.row.len()).rev() {
                self.row.swap(a, b);
                self.swaps_made
                    .push((Position::new(a as u16), Position::new(b as u16)));
                self.try_headers(a + 1, swaps - 1)?;
                self.swaps_made.pop();
                self.row.swap(a, b);
            }
        }
        ControlFlow::Continue(())
    }

    fn try_header(&mut self) -> ControlFlow<()> {
        self.measure_cycles();
        let swaps_left = self.swaps_allowed - self.swaps_made.len();
        let found =
            self.generator.header_size() + self.counter.targets_found(&self.lengths, swaps_left);
        if found > self.best.found {
            self.best.found = found;
            self.best.swaps.clone_from(&self.swaps_made);
        }
        self.best.tried += 1;
        if found == self.row.len() || self.best.tried == MOST_HEADERS {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }

    fn measure_cycles(&mut self) {
        let places = self
            .generator
            .places(&self.row[..self.generator.header_size()]);
        let arrows = self.arrows.as_mut_slice();
        for (arrow, card) in arrows.iter_mut().zip(&self.row) {
            *arrow = places[card.value()];
        }
        self.lengths.clear();
        for start in 0..arrows.len() {
            let mut position = start;
            let mut length = 0;
            // Each arrow is taken away as it is walked.
            while arrows[position] != NOWHERE {
                position = std::mem::replace(&mut arrows[position], NOWHERE).into();
                length += 1;
            }
            if length > 0 {
                self.lengths.push(length);
            }
        }
    }
}
