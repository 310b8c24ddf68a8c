use crate::trick::Reason;

/// A strategy comments on one step of a game. The general narration fills in any part that is
/// `None`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Commentary {
    pub what: Option<Reason>,
    pub why: Option<Reason>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pseudocode {
    pub first: Vec<PseudocodeLine>,
    pub second: Vec<PseudocodeLine>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PseudocodeLine {
    pub text: Reason,
    pub is_inside_loop: bool,
    /// The step on show comes from the current line.
    pub is_current: bool,
}

impl PseudocodeLine {
    pub fn new(text: Reason) -> Self {
        Self {
            text,
            is_inside_loop: false,
            is_current: false,
        }
    }

    pub fn inside_loop(self) -> Self {
        Self {
            is_inside_loop: true,
            ..self
        }
    }

    pub fn current_if(self, is_current: bool) -> Self {
        Self { is_current, ..self }
    }
}
