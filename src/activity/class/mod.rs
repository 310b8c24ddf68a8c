//! In the live class, every student hunts their own number in one deck.
//!
//! A [`Room`] is its seed and a list of events, with no network and no clock. The server stores
//! those and plays them again, so they must make the same room in every release.

mod deals;
mod event;
mod hunt;
mod part;
mod phone;
mod projector;
mod rehearsal;
mod results;
mod room;
mod roster;
mod swap_round;
#[cfg(test)]
mod tests;
mod ticket;

pub use deals::DeckOrigin;
pub use event::{RoomEvent, RoomRefusal, RoundId, StudentAction, StudentId, TeacherCommand};
pub use hunt::HuntStatus;
pub use part::LessonPart;
pub use phone::{OwnHunt, PhoneView, StudentTask};
pub use projector::{HuntSummary, ListedStudent, ProjectorHunts, ProjectorScene, ProjectorView};
pub use rehearsal::{REHEARSAL_SIZES, Rehearsal};
pub use results::StudentResults;
pub use room::{PREDICTIONS, Room};
pub use roster::{LONGEST_NAME, MOST_STUDENTS};
pub use swap_round::SwapRound;
pub use ticket::{QUESTIONS, questions};
