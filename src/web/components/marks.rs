//! Which positions stand out, and why. The row and the rings show the same marks.

use crate::trick::{Cycle, Frame, Position, Scene};
use yew::{Classes, classes};

#[derive(Clone, Default, PartialEq)]
pub struct Marks {
    /// The positions of the move that has just been made.
    pub active: Vec<Position>,
    /// The first card of a swap that a person is making.
    pub picked: Option<Position>,
    /// The cycle that is being pointed at.
    pub lit: Option<Cycle>,
    /// From a card to the position that it points to.
    pub arrow: Option<(Position, Position)>,
    next: Option<Position>,
    missed: Option<Position>,
}

impl Marks {
    pub fn new(frame: &Frame, pointed: Option<Position>, picked: Option<Position>) -> Self {
        let (active, missed) = match frame.scene {
            Scene::Swap { a, b, .. } => (vec![a, b], None),
            Scene::Flip { position, .. } => (vec![position], None),
            Scene::Verdict { lies_at, .. } => (vec![lies_at], Some(lies_at).filter(|&at| !frame.was_flipped(at))),
            _ => (vec![], None),
        };
        let lit = pointed.and_then(|position| frame.rings.as_ref()?.through(position)).cloned();
        let pointed_arrow = pointed.filter(|_| lit.is_some()).and_then(|at| Some((at, frame.card_at(at)?.home())));
        let hunt_arrow = frame.seen.last().map(|&(position, _)| position).zip(frame.next_flip);
        Self { active, picked, lit, arrow: pointed_arrow.or(hunt_arrow), next: frame.next_flip, missed }
    }

    pub fn classes(&self, position: Position) -> Classes {
        classes!(
            self.active.contains(&position).then_some("is-active"),
            (self.picked == Some(position)).then_some("is-picked"),
            (self.next == Some(position)).then_some("is-next"),
            (self.missed == Some(position)).then_some("is-missed"),
            self.lighting(position),
        )
    }

    pub fn lighting(&self, position: Position) -> Option<&'static str> {
        self.lit.as_ref().map(|cycle| if cycle.contains(position) { "is-lit" } else { "is-dim" })
    }
}
