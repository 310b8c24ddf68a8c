//! A student's phone takes them from joining to the exit ticket, with a server or without.

mod hands;
mod joining;
mod model;
mod quiz;
mod task;
mod view;

pub use model::{Action, JoinScreen};
pub use task::PhoneTask;
pub use view::JoinView;
