use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum LessonPart {
    #[default]
    Lobby,
    Predict,
    Guess,
    Together,
    Follow,
    Swap,
    Again,
    Finale,
    Ticket,
}

impl LessonPart {
    pub const ALL: [Self; 9] = [
        Self::Lobby,
        Self::Predict,
        Self::Guess,
        Self::Together,
        Self::Follow,
        Self::Swap,
        Self::Again,
        Self::Finale,
        Self::Ticket,
    ];
    pub const HUNTS: [Self; 4] = [Self::Guess, Self::Together, Self::Follow, Self::Again];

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
            Self::Together => "together",
            Self::Follow => "follow",
            Self::Swap => "swap",
            Self::Again => "again",
            Self::Finale => "finale",
            Self::Ticket => "ticket",
        }
    }

    /// The suggested times add up to 45 minutes.
    pub fn minutes(self) -> usize {
        match self {
            Self::Lobby | Self::Predict => 3,
            Self::Again | Self::Finale => 4,
            Self::Guess | Self::Together => 5,
            Self::Follow | Self::Swap | Self::Ticket => 7,
        }
    }

    /// Swap and Again go on with the deck of Follow, so they have no deal of their own to repeat.
    pub fn can_be_repeated(self) -> bool {
        !matches!(self, Self::Lobby | Self::Swap | Self::Again | Self::Finale)
    }
}
