use super::{Explanation, Outcome};
use crate::trick::{Card, Cycles, Position};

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

/// A scene says what has just happened, less whatever the viewer may not know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scene {
    Deal,
    Swap {
        a: Position,
        b: Position,
        effect: Option<SwapEffect>,
    },
    /// A hunter who looks back at the deal or a swap sees this scene.
    Concealed,
    TurnOver,
    Target(Card),
    Flip {
        position: Position,
        card: Card,
        /// The solver chose the flip, and the viewer may be told why.
        is_reasoned: bool,
    },
    Verdict {
        outcome: Outcome,
        target: Card,
        lies_at: Position,
        needs: Option<SolverNeeds>,
    },
    /// A reviewer sees this scene at every step, with no move singled out.
    Review,
}

/// A swap splits a cycle or joins two. The numbers are the two shorter cycles' lengths.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SwapEffect {
    Split(usize, usize),
    Joined(usize, usize),
    /// The swap changed where the cards point, so all the cycles are new.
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SolverNeeds {
    /// This many swaps would put every target of the deal within reach.
    pub swaps: usize,
    /// This many flips walk the target's cycle, after the swaps that were made. A marked card needs
    /// none.
    pub flips: usize,
}
