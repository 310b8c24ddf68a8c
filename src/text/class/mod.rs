//! These functions word a class for the projector, the phones and the teacher's notes.

mod denials;
mod labels;
mod notes;
mod questions;
mod slides;
mod tasks;

pub use labels::{short_label, student_label};
pub use notes::{talking_points, title};
pub use questions::{misconception, question};
pub use slides::{caption, headline, next_step, outcome};
pub use tasks::{own_hunt, own_proposal, predictions, swap_round_status};
