//! Each activity is a state machine for something that a person can do. None knows of the page.

mod arrival;
pub mod challenge;
pub mod class;
pub mod code;
pub mod duel;
pub mod exercise;
pub mod homework;
pub mod lesson;
pub mod play;
mod playback;
mod speed;
pub mod table;

pub use arrival::Arrival;
pub use playback::{Control, Playback};
pub use speed::Speed;
