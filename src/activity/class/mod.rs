//! In a class, every student hunts their own number in one deck.
//!
//! A [`Room`] is its seed and a list of events, with no network and no clock. The server stores
//! those and plays them again, so they must make the same room in every release.

mod clicker;
mod commands;
mod dealing;
mod deals;
mod event;
mod first_version;
mod hunt;
mod hunt_summary;
mod local_class;
mod names;
mod part;
mod part_codes;
mod phone;
mod projector;
mod questions;
mod results;
mod room;
mod roster;
mod round;
mod simulated_students;
mod swap_round;
#[cfg(test)]
mod tests;
mod ticket;

pub use deals::{DeckOrigin, flips_for};
pub use event::{
    RoomEvent, RoomRefusal, RoundId, SlideId, StudentAction, StudentId, TeacherCommand,
};
pub use hunt::HuntStatus;
pub use hunt_summary::{HuntSummary, ProjectorHunts};
pub use local_class::{ClassPlan, ClassRecord, LOCAL_SIZES, LocalClass};
pub use names::{LONGEST_NAME, TakenNames, plain_text, tidied_name};
pub use part::LessonPart;
pub use part_codes::{CODE_DIGITS, CodeError, PartCodes};
pub use phone::{OwnHunt, PhoneView, StudentTask};
pub use projector::{Finale, ProjectorScene, ProjectorView, Proposals, Review};
pub use questions::{CHOICES, Misconception, QUESTIONS, QuestionSet, TicketQuestion, Topic};
pub use results::StudentResults;
pub use room::Room;
pub use roster::{Attendance, Identity, JoinState, MOST_STUDENTS, Roster};
pub use round::{PREDICTIONS, UNTANGLED};
pub use swap_round::SwapRound;
pub use ticket::ReviewStep;
