//! Cycles, and what a length limit makes of them.

use super::order::ordered_by;
use super::{Card, Codebook, Deck, Position};
use std::cmp::Reverse;

/// Positions that each lead to the next, with the last leading back to the first.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Cycle(Vec<Position>);

impl Cycle {
    /// The cycles of a permutation of the first `count` positions.
    pub(crate) fn all(count: usize, next: impl Fn(Position) -> Position) -> Vec<Self> {
        let mut visited = vec![false; count];
        let mut cycles = Vec::new();
        for mut position in Position::all(count) {
            let mut positions = Vec::new();
            while !std::mem::replace(&mut visited[position.index()], true) {
                positions.push(position);
                position = next(position);
            }
            if !positions.is_empty() {
                cycles.push(Self(positions));
            }
        }
        cycles
    }

    /// The positions in the order of their arrows, from the lowest.
    pub fn positions(&self) -> &[Position] {
        &self.0
    }

    /// The number of positions, which is the flips that a hunt in this cycle takes.
    pub fn length(&self) -> usize {
        self.0.len()
    }

    /// The fewest swaps that leave no piece longer than `limit`.
    pub(crate) fn swaps_needed(&self, limit: usize) -> usize {
        self.length().div_ceil(limit) - 1
    }

    pub(crate) fn contains(&self, position: Position) -> bool {
        self.0.contains(&position)
    }
}

/// A deck as a strategy sees it: its cycles, and the longest that a hunt can walk.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rings {
    pub cycles: Vec<Cycle>,
    pub limit: usize,
    /// Without one, a card points to its own number. With one, the header's positions are on no cycle.
    pub codebook: Option<Codebook>,
}

impl Rings {
    pub fn plain(deck: &Deck, limit: usize) -> Self {
        Self { cycles: deck.cycles(), limit, codebook: None }
    }

    /// Where a card points. One in a header points nowhere.
    pub fn place(&self, card: Card) -> Option<Position> {
        self.codebook.as_ref().map_or(Some(card.home()), |codebook| codebook.place(card))
    }

    pub fn through(&self, position: Position) -> Option<&Cycle> {
        self.cycles.iter().find(|cycle| cycle.contains(position))
    }

    pub fn length_through(&self, position: Position) -> usize {
        self.through(position).map_or(0, Cycle::length)
    }

    pub fn longest(&self) -> usize {
        self.cycles.iter().map(Cycle::length).max().unwrap_or(0)
    }

    /// Puts the longest first, except that pieces of one cycle of `dealt` stay together.
    pub fn arranged_as(mut self, dealt: &Self) -> Self {
        let origin = |&position: &Position| dealt.through(position).map(|cycle| (cycle.length(), Reverse(cycle.0[0])));
        self.cycles = ordered_by(self.cycles, |cycle| Reverse((cycle.0.iter().map(origin).max(), cycle.length())));
        self
    }

    /// A card of the longest cycle.
    pub fn hardest_target(&self) -> Card {
        let longest = self.cycles.iter().max_by_key(|cycle| cycle.length());
        longest.map_or(Card::new(0), |cycle| cycle.0[0].namesake())
    }

    pub fn too_long(&self) -> impl Iterator<Item = &Cycle> {
        self.cycles.iter().filter(|cycle| cycle.length() > self.limit)
    }

    pub fn swaps_needed(&self) -> usize {
        self.too_long().map(|cycle| cycle.swaps_needed(self.limit)).sum()
    }

    /// How many targets a hunt would miss.
    pub fn out_of_reach(&self) -> usize {
        self.too_long().map(Cycle::length).sum()
    }
}
