//! Which positions stand out, and why. The row and the rings show the same marks.

use super::attention::Attention;
use crate::trick::{Frame, Position, Scene};

#[derive(Clone, Default, PartialEq)]
pub struct Marks {
    /// The positions of the move that has just been made.
    pub active: Vec<Position>,
    swapped: Vec<Position>,
    flipped: Vec<Position>,
    pub picked: Option<Position>,
    /// From a card to the position that it points to.
    pub arrow: Option<(Position, Position)>,
    /// More of them, which lead nowhere new.
    pub path: Vec<(Position, Position)>,
    header: usize,
    lit: Vec<Position>,
    traced: Vec<Position>,
    next: Vec<Position>,
    /// Where the target lies once the game is over, and whether it was found.
    ending: Option<(Position, bool)>,
}

/// How one position is marked.
#[derive(Clone, Copy, PartialEq)]
pub struct Mark {
    pub is_active: bool,
    pub is_picked: bool,
    pub is_next: bool,
    pub is_header: bool,
    pub was_flipped: bool,
    /// A hunt has walked its arrow, or a swap has just given that a new head.
    pub has_bold_arrow: bool,
    /// Known where the target lies, once the game is over.
    pub was_found: Option<bool>,
    pub light: Light,
    /// Its place along the pen's trace, counted from 1.
    pub order: Option<usize>,
}

/// While one cycle is pointed at, it is lit and the others are dim.
#[derive(Clone, Copy, PartialEq)]
pub enum Light {
    Even,
    Lit,
    Dim,
}

impl Mark {
    pub fn stands_out(self) -> bool {
        self.is_active || self.is_picked
    }
}

impl Marks {
    pub fn new(frame: &Frame, Attention { pointed, picked, traced }: Attention, suggested: &[Position]) -> Self {
        let mut marks = Self {
            picked,
            header: frame.header,
            flipped: frame.seen.iter().map(|&(position, _)| position).collect(),
            next: suggested.iter().copied().chain(frame.next_flip).collect(),
            ..Self::default()
        };
        match frame.scene {
            Scene::Swap { a, b, .. } => (marks.active, marks.swapped) = (vec![a, b], vec![a, b]),
            Scene::Flip { position, .. } => marks.active = vec![position],
            Scene::Verdict { lies_at, .. } => {
                (marks.active, marks.ending) = (vec![lies_at], Some((lies_at, frame.was_flipped(lies_at))));
            }
            _ => {}
        }
        let pointed = picked.or(pointed).filter(|_| frame.rings.is_some());
        let lit = pointed.and_then(|position| frame.rings.as_ref()?.through(position));
        marks.traced = traced.map(|start| frame.trace(start)).unwrap_or_default();
        marks.lit = lit.map_or_else(|| marks.traced.clone(), |cycle| cycle.positions().to_vec());

        let from_card = |position| Some((position, frame.place(frame.card_at(position)?)?));
        let hunt_arrow = frame
            .seen
            .last()
            .map(|&(position, _)| position)
            .filter(|position| position.index() >= frame.header)
            .zip(frame.next_flip);
        let example = frame.example.filter(|_| frame.waiting_for.is_none());
        marks.arrow = pointed.or(traced).or(example).and_then(from_card).or(hunt_arrow);
        marks
    }

    pub fn with_path(self, frame: &Frame) -> Self {
        let arrows = frame.seen.iter().filter_map(|&(position, card)| Some((position, frame.place(card)?)));
        Self { path: arrows.filter(|&arrow| Some(arrow) != self.arrow).collect(), ..self }
    }

    pub fn is_pointing(&self) -> bool {
        !self.lit.is_empty()
    }

    pub fn at(&self, position: Position) -> Mark {
        let was_flipped = self.flipped.contains(&position);
        Mark {
            is_active: self.active.contains(&position),
            is_picked: self.picked == Some(position),
            is_next: self.next.contains(&position) || self.arrow.is_some_and(|(_, to)| to == position),
            is_header: position.index() < self.header,
            was_flipped,
            has_bold_arrow: was_flipped || self.swapped.contains(&position),
            was_found: self.ending.filter(|&(at, _)| at == position).map(|(_, found)| found),
            light: match self.lit.contains(&position) {
                true => Light::Lit,
                false if self.lit.is_empty() => Light::Even,
                false => Light::Dim,
            },
            order: self.traced.iter().position(|&traced| traced == position).map(|index| index + 1),
        }
    }
}
