//! These modules read and write text: decks, the grader's lines, links, the stored record and CSV.

pub mod class;
pub mod csv;
mod date;
pub mod grader;
pub mod input;
mod language;
pub mod link;
mod quoting;
mod sandbox;
pub mod stored;

pub use language::{LANGUAGES, Language};
pub use sandbox::SANDBOX_SCRIPT;
