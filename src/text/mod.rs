//! Everything that is said to a person, as whole sentences from a Fluent catalogue.

mod catalogue;
pub mod challenge;
mod errors;
mod input;
pub mod judge;
mod message;
mod narration;
pub mod odds;
pub mod pseudocode;
pub mod signal;

pub use catalogue::{Catalogue, Id, Part};
pub use input::describe_reading;
pub use message::Message;
pub(crate) use message::message;
pub use narration::narrate;
