//! The words in which a frame says what has just happened.

use super::{Card, FlipReason, Outcome, Position, Rings, Step, SwapReason};

/// The parts of a game, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Phase {
    Deal,
    Swaps,
    TurnOver,
    Target,
    Flips,
    Verdict,
}

impl Phase {
    pub const ALL: [Self; 6] = [Self::Deal, Self::Swaps, Self::TurnOver, Self::Target, Self::Flips, Self::Verdict];

    pub(super) fn of(step: &Step) -> Self {
        match step {
            Step::Deal => Self::Deal,
            Step::Swap(..) => Self::Swaps,
            Step::TurnOver => Self::TurnOver,
            Step::Target => Self::Target,
            Step::Flip(..) => Self::Flips,
            Step::Verdict(_) => Self::Verdict,
        }
    }
}

/// What a swap did to the rings, by their lengths.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Split(usize, usize),
    Joined(usize, usize),
    /// It moved a header card, so there is a new codebook, and all the rings are new.
    NewHeader,
}

/// What has just happened, less whatever the viewer may not know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scene {
    Deal,
    Swap {
        a: Position,
        b: Position,
        effect: Option<Effect>,
        reason: Option<SwapReason>,
    },
    /// The deal or a swap, looked back on by a hunter.
    Concealed,
    TurnOver,
    Target(Card),
    Flip {
        position: Position,
        card: Card,
        reason: Option<FlipReason>,
    },
    Verdict {
        outcome: Outcome,
        target: Card,
        lies_at: Position,
    },
}

pub(super) fn effect(before: &Rings, after: &Rings, a: Position, b: Position) -> Option<Effect> {
    let together = |rings: &Rings| rings.through(a).is_some_and(|cycle| cycle.contains(b));
    match (together(before), together(after)) {
        _ if before.codebook != after.codebook => Some(Effect::NewHeader),
        (true, false) => Some(Effect::Split(after.length_through(a), after.length_through(b))),
        (false, true) => Some(Effect::Joined(before.length_through(a), before.length_through(b))),
        _ => None,
    }
}
