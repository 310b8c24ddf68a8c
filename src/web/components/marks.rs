//! Which positions stand out, and why. The row and the rings show the same marks.

use super::attention::Attention;
use crate::trick::{Frame, Position, Scene};
use yew::{Classes, classes};

#[derive(Clone, Default, PartialEq)]
pub struct Marks {
    /// The positions of the move that has just been made.
    pub active: Vec<Position>,
    pub swapped: Vec<Position>,
    pub picked: Option<Position>,
    /// From a card to the position that it points to.
    pub arrow: Option<(Position, Position)>,
    /// More of them, which lead nowhere new.
    pub path: Vec<(Position, Position)>,
    pub header: usize,
    lit: Vec<Position>,
    traced: Vec<Position>,
    next: Vec<Position>,
    /// Where the target lies once the game is over, and whether it was found.
    ending: Option<(Position, bool)>,
}

impl Marks {
    pub fn new(frame: &Frame, Attention { pointed, picked, traced }: Attention, suggested: &[Position]) -> Self {
        let mut marks = Self {
            picked,
            header: frame.header,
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
        let arrows = frame.seen.iter().map(|&(position, card)| (position, card.home()));
        Self { path: arrows.filter(|&arrow| Some(arrow) != self.arrow).collect(), ..self }
    }

    pub fn classes(&self, position: Position) -> Classes {
        let ending = self.ending.filter(|&(at, _)| at == position);
        classes!(
            self.active.contains(&position).then_some("is-active"),
            (self.picked == Some(position)).then_some("is-picked"),
            (self.next.contains(&position) || self.arrow.is_some_and(|(_, to)| to == position)).then_some("is-next"),
            ending.map(|(_, found)| if found { "is-found" } else { "is-missed" }),
            (position.index() < self.header).then_some("is-header"),
            self.lighting(position),
        )
    }

    pub fn lighting(&self, position: Position) -> Option<&'static str> {
        (!self.lit.is_empty()).then(|| if self.lit.contains(&position) { "is-lit" } else { "is-dim" })
    }

    /// The place of `position` along the pen's trace, counted from 1.
    pub fn order(&self, position: Position) -> Option<usize> {
        self.traced.iter().position(|&traced| traced == position).map(|index| index + 1)
    }
}
