//! Reasons and errors become messages here, and messages are put into a language.

mod catalogue;
pub mod challenge;
pub mod class;
pub mod code;
pub mod duel;
mod errors;
pub mod exercise;
mod input;
pub mod judge;
mod message;
mod narration;
pub mod odds;

pub use catalogue::{Catalogue, MessagePart};
pub use input::describe_reading;
pub use message::Message;
pub(crate) use message::message;
pub use narration::{Narration, narrate};
