//! A student's phone takes them from typing a name to the exit ticket.

mod form;
mod model;
mod quiz;
mod task;
mod view;

pub use model::{Action, JoinScreen};
pub use task::PhoneTask;
pub use view::JoinView;
