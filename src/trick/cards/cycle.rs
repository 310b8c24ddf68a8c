use super::{Card, Position};
use std::cmp::Reverse;

/// A cycle is a list of positions that each lead to the next, with the last leading to the first.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Cycle(Vec<Position>);

impl Cycle {
    /// The cycles are those among the first `count` positions, ordered by their lowest positions.
    ///
    /// `next` has to be a permutation of those positions at which it leads anywhere.
    pub(crate) fn all(count: usize, next: impl Fn(Position) -> Option<Position>) -> Vec<Self> {
        let mut arrows: Vec<Option<Position>> = Position::all(count).map(next).collect();
        let mut cycles = Vec::new();
        for mut position in Position::all(count) {
            let mut positions = Vec::new();
            while let Some(next) = arrows[position.index()].take() {
                positions.push(position);
                position = next;
            }
            if !positions.is_empty() {
                cycles.push(Self(positions));
            }
        }
        cycles
    }

    /// The positions are in the order of their arrows, starting from the lowest.
    pub fn positions(&self) -> &[Position] {
        &self.0
    }

    /// The length is the number of positions, which is how many flips a hunt in this cycle takes.
    pub fn length(&self) -> usize {
        self.0.len()
    }

    pub(crate) fn lowest(&self) -> Position {
        self.0[0]
    }

    /// The swaps must leave no piece longer than `reach`.
    pub(crate) fn swaps_needed(&self, reach: usize) -> usize {
        self.length().div_ceil(reach) - 1
    }

    pub(crate) fn contains(&self, position: Position) -> bool {
        self.0.contains(&position)
    }
}

/// This holds all of a deck's cycles. The reach is the longest cycle that a hunt can walk.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cycles {
    all: Vec<Cycle>,
    reach: usize,
}

impl Cycles {
    pub fn new(all: Vec<Cycle>, reach: usize) -> Self {
        Self { all, reach }
    }

    pub fn all(&self) -> &[Cycle] {
        &self.all
    }

    pub fn reach(&self) -> usize {
        self.reach
    }

    pub fn lengths(&self) -> Vec<usize> {
        self.all.iter().map(Cycle::length).collect()
    }

    pub fn through(&self, position: Position) -> Option<&Cycle> {
        self.all.iter().find(|cycle| cycle.contains(position))
    }

    pub fn length_through(&self, position: Position) -> usize {
        self.through(position).map_or(0, Cycle::length)
    }

    pub fn longest(&self) -> usize {
        self.all.iter().map(Cycle::length).max().unwrap_or(0)
    }

    /// Any card of the longest cycle is a hardest target.
    pub fn hardest_target(&self) -> Card {
        let longest = self.all.iter().max_by_key(|cycle| cycle.length());
        longest.map_or(Card::new(0), |cycle| cycle.lowest().home_card())
    }

    pub fn too_long(&self) -> impl Iterator<Item = &Cycle> {
        self.all.iter().filter(|cycle| cycle.length() > self.reach)
    }

    pub fn swaps_needed(&self) -> usize {
        self.too_long()
            .map(|cycle| cycle.swaps_needed(self.reach))
            .sum()
    }

    pub fn out_of_reach(&self) -> usize {
        self.too_long().map(Cycle::length).sum()
    }

    /// The longest cycle comes first, but the pieces of each `uncut` cycle stay together.
    pub fn arranged_as(&self, uncut: &Self) -> Self {
        let rank_of_origin = |&position: &Position| {
            let origin = uncut.through(position)?;
            Some((origin.length(), Reverse(origin.lowest())))
        };
        let mut arranged = self.clone();
        arranged.all.sort_by_cached_key(|cycle| {
            let origin = cycle.positions().iter().map(rank_of_origin).max();
            Reverse((origin, cycle.length()))
        });
        arranged
    }
}
