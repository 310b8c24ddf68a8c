//! The terms in which a frame says what has just happened.

use super::{Explanation, Outcome};
use crate::trick::{Card, Cycles, Position};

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
    pub const ALL: [Self; 6] = [
        Self::Deal,
        Self::Swaps,
        Self::TurnOver,
        Self::Target,
        Self::Flips,
        Self::Verdict,
    ];
}

/// What has just happened, less whatever the viewer may not know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scene {
    Deal,
    Swap {
        a: Position,
        b: Position,
        effect: Option<SwapEffect>,
    },
    /// The deal or a swap, looked back on by a hunter.
    Concealed,
    TurnOver,
    Target(Card),
    Flip {
        position: Position,
        card: Card,
        /// Whether the solver chose it, and the viewer may be told why.
        is_reasoned: bool,
    },
    Verdict {
        outcome: Outcome,
        target: Card,
        lies_at: Position,
        needs: Option<SolverNeeds>,
    },
    /// Any step as a reviewer sees it, with no move singled out.
    Review,
}

/// What a swap did to the cycles, by their lengths.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SwapEffect {
    Split(usize, usize),
    Joined(usize, usize),
    /// It changed where the cards point, so all the cycles are new.
    NewCodebook,
}

impl SwapEffect {
    pub(super) fn of_swap(
        a: Position,
        b: Position,
        before: &Explanation,
        after: &Explanation,
    ) -> Option<Self> {
        if before.codebook() != after.codebook() {
            return Some(Self::NewCodebook);
        }
        let before = before.cycles();
        let after = after.cycles();
        let share_a_cycle =
            |cycles: &Cycles| cycles.through(a).is_some_and(|cycle| cycle.contains(b));
        match (share_a_cycle(before), share_a_cycle(after)) {
            (true, false) => Some(Self::Split(
                after.length_through(a),
                after.length_through(b),
            )),
            (false, true) => Some(Self::Joined(
                before.length_through(a),
                before.length_through(b),
            )),
            _ => None,
        }
    }
}

/// What the solver would have needed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SolverNeeds {
    /// To put every target of the deal within reach.
    pub swaps: usize,
    /// To walk this target's cycle, after the swaps that were made. A marked card has none.
    pub flips: usize,
}
