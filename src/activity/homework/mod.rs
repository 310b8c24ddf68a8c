//! Homework, and the exit ticket of a show of hands, come back as links. A link holds a student's
//! answers, and is marked on the teacher's side.

mod hand_in;
mod marks;

pub use hand_in::{AssignmentId, Draft, HandIn, LONGEST_SENTENCE};
pub use marks::{MarkedAnswer, MarkedWork, mark};
