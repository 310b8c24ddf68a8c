//! The first player's search for a header. It is bounded by a count, so it ends the same way everywhere.

use crate::trick::odds::found_by_cycles;
use crate::trick::{Card, Codebook, Position};

pub const MOST_HEADERS: usize = 4000;

pub struct Search {
    /// The swaps that make the best header seen.
    pub swaps: Vec<(Position, Position)>,
    /// The targets that it and the remaining swaps bring within reach.
    pub found: usize,
    pub tried: usize,
}

struct Searcher {
    best: Search,
    row: Vec<Card>,
    made: Vec<(Position, Position)>,
    codebook: Codebook,
    limit: usize,
    key: i64,
    // Room for the counting, kept from one header to the next.
    arrows: Vec<u16>,
    lengths: Vec<u16>,
    knapsack: Vec<usize>,
}

impl Search {
    /// Tries the header as dealt, then all that one swap can make, then two, until one saves every target.
    pub fn run(row: Vec<Card>, header: usize, flips: usize, swaps: usize, key: i64) -> Self {
        let mut searcher = Searcher {
            best: Self { swaps: Vec::new(), found: 0, tried: 0 },
            made: Vec::new(),
            codebook: Codebook::new(row.len(), &row[..header], key),
            limit: flips - header,
            key,
            arrows: vec![0; row.len()],
            lengths: Vec::new(),
            knapsack: vec![0; swaps + 1],
            row,
        };
        (0..=swaps.min(header)).any(|swaps| searcher.change_header(0, swaps));
        searcher.best
    }
}

impl Searcher {
    /// Swaps `count` more header positions, from `from` on, each with a later one. That makes every header once.
    /// Returns whether the search is over.
    fn change_header(&mut self, from: usize, count: usize) -> bool {
        if count == 0 {
            return self.try_header();
        }
        for a in from..self.codebook.header_size() {
            // From the right, so that a plain swap with the rest of the row comes first.
            for b in (a + 1..self.row.len()).rev() {
                self.row.swap(a, b);
                self.made.push((Position::new(a as u16), Position::new(b as u16)));
                if self.change_header(a + 1, count - 1) {
                    return true;
                }
                self.made.pop();
                self.row.swap(a, b);
            }
        }
        false
    }

    /// The page is compiled for size, which leaves iterator adapters as calls. Hence the plain loops.
    fn try_header(&mut self) -> bool {
        let (row, header) = (self.row.as_slice(), self.codebook.header_size());
        self.codebook.rewrite(&row[..header], self.key);
        let (places, arrows, mut start) = (self.codebook.places(), self.arrows.as_mut_slice(), header);
        while start < row.len() {
            arrows[start] = places[row[start].value()];
            start += 1;
        }
        self.lengths.clear();
        while start > header {
            start -= 1;
            // No arrow leads to position 0, which is in the header, so 0 marks one that has been walked.
            let (mut position, mut length) = (start, 0);
            while arrows[position] != 0 {
                position = usize::from(std::mem::take(&mut arrows[position]));
                length += 1;
            }
            if length > 0 {
                self.lengths.push(length);
            }
        }
        let found = header + found_by_cycles(&self.lengths, self.limit, &mut self.knapsack[self.made.len()..]);
        if found > self.best.found {
            (self.best.found, self.best.swaps) = (found, self.made.clone());
        }
        self.best.tried += 1;
        found == row.len() || self.best.tried == MOST_HEADERS
    }
}
