//! What can happen in a room. Each says what should be so, and so does no harm if it comes twice.

use super::LessonPart;
use serde::{Deserialize, Serialize};

/// Counts the students in the order in which they joined.
pub type StudentId = usize;

/// Names one go at one part, so that a late tap can't land in another.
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

/// A student's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum StudentAction {
    Vote(usize),
    Flip(usize),
    Propose(usize, usize),
    Answer { question: usize, choice: usize },
}

/// The teacher's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TeacherCommand {
    Show(LessonPart),
    /// Shows the votes, ends the hunt, makes the class's best swap, or shows the tally.
    Reveal(RoundId),
    /// With a new deck.
    Repeat(RoundId),
    /// In place of any other. `None` undoes it.
    Swap(RoundId, Option<(usize, usize)>),
    HideNames(bool),
    Lock(bool),
    Remove(StudentId),
}

/// Why an event changed nothing.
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
    /// No page would have sent it.
    Invalid,
}
