use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum LessonPart {
    #[default]
    Lobby,
    Predict,
    Guess,
    Follow,
    Swap,
    Again,
    Ticket,
}

impl LessonPart {
    pub const ALL: [Self; 7] = [
        Self::Lobby,
        Self::Predict,
        Self::Guess,
        Self::Follow,
        Self::Swap,
        Self::Again,
        Self::Ticket,
    ];

    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }

    pub fn previous(self) -> Option<Self> {
        Some(Self::ALL[(self as usize).checked_sub(1)?])
    }

    /// Links use these names.
    pub fn name(self) -> &'static str {
        match self {
            Self::Lobby => "lobby",
            Self::Predict => "predict",
            Self::Guess => "guess",
            Self::Follow => "follow",
            Self::Swap => "swap",
            Self::Again => "again",
            Self::Ticket => "ticket",
        }
    }

    /// The suggested times add up to 45 minutes.
    pub fn minutes(self) -> usize {
        match self {
            Self::Lobby => 4,
            Self::Predict => 3,
            Self::Guess | Self::Ticket => 7,
            Self::Follow => 10,
            Self::Swap => 9,
            Self::Again => 5,
        }
    }
}
