//! A link holds all of a page's state, in a fragment that people can read and edit.
//!
//! People keep links in their slides. Keys may be added, but never change their meaning.

mod class;
mod code;
mod cut_short;
mod deck;
mod duel;
mod error;
mod fragment;
mod lesson;
mod look;
mod mail;
#[cfg(test)]
mod mail_tests;
mod moves;
mod odds;
mod pack;
mod play;
mod printout;
mod query;
mod rules;
mod table;
#[cfg(test)]
mod tests;

pub use class::{ClassRoute, JoinRoute};
pub use code::CodeRoute;
pub use duel::{DuelRoute, side_name};
pub use error::LinkError;
pub use fragment::{Link, PUBLIC_ADDRESS, Route};
pub use lesson::LessonRoute;
pub use look::{Look, Theme};
pub use mail::fragment_in;
pub use odds::{EXPERIMENT_DECKS, OddsRoute, USUAL_DECKS};
pub use play::PlayRoute;
pub use printout::{MAT_SIZES, MatRoute, WorksheetRoute};
pub use query::{MOST_ITEMS, Query};
pub use table::{TableRoute, replay_link};
