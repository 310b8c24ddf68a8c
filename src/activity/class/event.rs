//! Events change a room, and repeating one does no harm. The database stores them as JSON, so the
//! names of their variants and fields must never change.

use super::LessonPart;
use serde::{Deserialize, Serialize};

/// Students are numbered in the order in which they joined.
pub type StudentId = usize;

/// Each attempt at a part has its own id, so that a late tap can't land in the next one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundId(pub u32);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RoomEvent {
    /// The seat is a secret that the student's phone has made up.
    Join {
        seat: String,
        name: String,
    },
    Act(StudentId, RoundId, StudentAction),
    Command(TeacherCommand),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum StudentAction {
    Vote(usize),
    Flip(usize),
    Propose(usize, usize),
    Answer { question: usize, choice: usize },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TeacherCommand {
    Show(LessonPart),
    /// This shows the votes, ends the hunt, makes the class's best swap, or shows the tally.
    Reveal(RoundId),
    /// This starts the part again with a new deck.
    Repeat(RoundId),
    /// This swap replaces any earlier one. `None` undoes the swap.
    Swap(RoundId, Option<(usize, usize)>),
    HideNames(bool),
    Lock(bool),
    Remove(StudentId),
}

/// A refused event changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RoomRefusal {
    NoName,
    NameTooLong,
    Locked,
    Full,
    NoSeat,
    /// The class has moved on.
    TooLate,
    /// The cards lead to this position.
    OffTheTrail(usize),
    /// No real page would have sent the event.
    Invalid,
}
