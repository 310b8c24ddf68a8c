//! Events change a room, and repeating one does no harm. They are stored as JSON, so the names of
//! their variants and fields must never change.

use super::LessonPart;
use serde::{Deserialize, Serialize};

/// Students are numbered in the order in which they joined.
pub type StudentId = usize;

/// Each deal of a part has its own id, so that a late tap can't land in the next one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct RoundId(pub u32);

/// Each thing that the teacher puts on the projector has its own id, so that a late or doubled
/// press can't land on the next one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SlideId(pub u32);

/// A seat is a secret that a student's phone has made up.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RoomEvent {
    /// A new student takes a seat, under a name that is already tidy and their own.
    Seat {
        seat: String,
        name: String,
    },
    /// A phone asks to be this student again.
    Claim {
        seat: String,
        student: StudentId,
    },
    Presence(StudentId, bool),
    Act(StudentId, RoundId, StudentAction),
    Teach(SlideId, TeacherCommand),
    Rename(String),
    /// Only version 1 of the database wrote this event and the next.
    Join {
        seat: String,
        name: String,
    },
    Command(FirstVersionCommand),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum StudentAction {
    Vote(usize),
    Flip(usize),
    Propose(usize, usize),
    Answer { question: usize, choice: usize },
}

/// No command erases a student's work.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TeacherCommand {
    Show(LessonPart),
    /// The part is shown as the clicker leaves it, with whatever it has to reveal.
    ShowEnd(LessonPart),
    /// A part is open at step 0. Each later step is one of its reveals.
    Step(usize),
    /// The part is dealt anew, beside the round that was played.
    Repeat,
    /// This swap replaces any earlier one. `None` undoes the swap.
    Swap(Option<(usize, usize)>),
    /// In a show of hands, this many chose the answer, or found their card.
    CountHands {
        answer: usize,
        hands: usize,
    },
    ShowInvitation(bool),
    HideNames(bool),
    Lock(bool),
    Remove(StudentId),
    ClearAbsent,
    /// The phone that asks for this student's seat is given it, or is turned down.
    AnswerClaim(StudentId, bool),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FirstVersionCommand {
    Show(LessonPart),
    Reveal(RoundId),
    Repeat(RoundId),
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
    /// The phone has to say whether its student is the one who has this name.
    NameTaken,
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
