//! Hints and take-backs cost stars.

use crate::activity::challenge::BestResult;
use crate::trick::Position;
use crate::trick::duel::Split;

/// More take-backs than this leave one star.
const MOST_TAKE_BACKS_FOR_TWO_STARS: usize = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct HelpTaken {
    pub hints: usize,
    /// Each further hint at one move gives more away.
    pub hints_now: usize,
    /// A move is shown by the last hint, or by a review that the person has played on from.
    pub was_shown_a_move: bool,
    pub take_backs: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    Nudge,
    /// The idea names the cycle to cut, and says whether the best cut takes all that it could.
    Idea {
        length: usize,
        is_greedy: bool,
    },
    Move(Split, Position, Position),
}

impl HelpTaken {
    pub const STEPS: usize = 3;

    pub(super) fn add_hint(&mut self) {
        if self.hints_now < Self::STEPS {
            self.hints += 1;
            self.hints_now += 1;
            self.was_shown_a_move |= self.hints_now == Self::STEPS;
        }
    }

    /// A win with this much help earns this record.
    pub fn record(self) -> BestResult {
        let stars = if self.was_shown_a_move || self.take_backs > MOST_TAKE_BACKS_FOR_TWO_STARS {
            1
        } else if self.hints > 0 || self.take_backs > 0 {
            2
        } else {
            3
        };
        BestResult {
            stars,
            hints: self.hints,
        }
    }
}
