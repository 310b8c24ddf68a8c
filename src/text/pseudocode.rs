//! The two players' programs, and the line that each step is at.

use super::{Message, message};
use crate::trick::{FlipReason, Frame, Scene};

pub struct Listing {
    pub title: Message,
    /// Each with whether it is inside the loop.
    pub lines: Vec<(Message, bool)>,
    /// None while the other player moves, or while a person plays this one in a way of their own.
    pub current: Option<usize>,
}

pub fn listings(frame: &Frame) -> [Listing; 2] {
    let first = Listing {
        title: message!("code-first"),
        lines: vec![
            (message!("code-list-cycles"), false),
            (message!("code-while-long"), false),
            (message!("code-swap"), true),
            (message!("code-turn-over"), false),
        ],
        current: match frame.scene {
            _ if !frame.solver_swapped => None,
            Scene::Deal => Some(0),
            Scene::Swap { .. } => Some(2),
            Scene::TurnOver => Some(3),
            _ => None,
        },
    };
    let second = Listing {
        title: message!("code-second"),
        lines: vec![
            (message!("code-hear-target"), false),
            (message!("code-first-flip"), false),
            (message!("code-while-missing"), false),
            (message!("code-next-flip"), true),
            (message!("code-verdict"), false),
        ],
        current: match frame.scene {
            Scene::Flip { reason: Some(FlipReason::TargetsHome), .. } => Some(1),
            Scene::Flip { reason: Some(FlipReason::PointedAtBy(_)), .. } => Some(3),
            _ if !frame.solver_flipped => None,
            Scene::Target(_) => Some(0),
            Scene::Flip { .. } => Some(if frame.seen.len() == 1 { 1 } else { 3 }),
            Scene::Verdict { .. } => Some(4),
            _ => None,
        },
    };
    [first, second]
}
