//! The two players' programs, and the line that each step is at.

use super::{Message, message};
use crate::trick::{Frame, Scene};

pub struct Listing {
    pub title: Message,
    pub lines: Vec<Line>,
}

pub struct Line {
    pub text: Message,
    pub is_inside_loop: bool,
    /// No line is current while a person plays that role in a way of their own.
    pub is_current: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum At {
    Deal,
    HeaderSwap,
    Cut,
    TurnOver,
    Target,
    HeaderFlip,
    FirstFlip,
    NextFlip,
    Verdict,
}

pub fn listings(frame: &Frame) -> [Listing; 2] {
    let header = frame.header;
    let now = match frame.scene {
        Scene::Deal | Scene::Concealed => At::Deal,
        Scene::Swap { a, b, .. } if a.min(b).index() < header => At::HeaderSwap,
        Scene::Swap { .. } => At::Cut,
        Scene::TurnOver => At::TurnOver,
        Scene::Target(_) => At::Target,
        Scene::Flip { .. } if frame.seen.len() <= header => At::HeaderFlip,
        Scene::Flip { .. } if frame.seen.len() == header + 1 => At::FirstFlip,
        Scene::Flip { .. } => At::NextFlip,
        Scene::Verdict { .. } => At::Verdict,
    };
    let listing = |title, is_solver: bool, lines: Vec<(Message, Option<At>)>| {
        let line = |(text, at)| Line {
            text,
            is_inside_loop: matches!(at, Some(At::Cut | At::NextFlip)),
            is_current: is_solver && at == Some(now),
        };
        let is_played =
            |(_, at): &(Message, Option<At>)| header > 0 || !matches!(at, Some(At::HeaderSwap | At::HeaderFlip));
        Listing { title, lines: lines.into_iter().filter(is_played).map(line).collect() }
    };
    let first = vec![
        (message!("code-list-cycles"), Some(At::Deal)),
        (message!("code-choose-header"), Some(At::HeaderSwap)),
        (message!("code-while-long", header), None),
        (message!("code-swap", header), Some(At::Cut)),
        (message!("code-turn-over"), Some(At::TurnOver)),
    ];
    let second = vec![
        (message!("code-hear-target"), Some(At::Target)),
        (message!("code-read-header"), Some(At::HeaderFlip)),
        (message!("code-first-flip", header), Some(At::FirstFlip)),
        (message!("code-while-missing"), None),
        (message!("code-next-flip", header), Some(At::NextFlip)),
        (message!("code-verdict"), Some(At::Verdict)),
    ];
    [
        listing(message!("code-first"), frame.solver_swapped, first),
        listing(message!("code-second"), frame.solver_flipped, second),
    ]
}
