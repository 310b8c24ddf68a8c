//! These modules read and write text: decks, the grader's lines, links, the stored record and CSV.

mod challenge;
pub mod class;
pub mod code;
pub mod csv;
pub mod date;
pub mod duel;
pub mod grader;
pub mod homework;
pub mod input;
mod language;
pub mod lesson;
pub mod link;
pub mod odds;
pub mod play;
pub mod printout;
mod quoting;
pub mod saved;
pub mod spreadsheet;
pub mod stored;
pub mod table;

pub use language::{LANGUAGES, Language};
