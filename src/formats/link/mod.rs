//! A link holds all of a page's state, in a fragment that people can read and edit.
//!
//! People keep links in their slides. Keys may be added, but never change their meaning.
//! This folder has what all links share. Each feature's own `Route` is under its name in `formats`.

mod appearance;
mod cut_short;
mod deck;
mod error;
mod fragment;
mod mail;
#[cfg(test)]
mod mail_tests;
mod moves;
mod pack;
mod query;
mod rules;
#[cfg(test)]
mod tests;

pub use appearance::{Appearance, Theme};
pub use deck::read_deck;
pub use error::{HandInFault, LinkError};
pub use fragment::{DOWNLOAD_ADDRESS, Link, PLAY_PAGE, PUBLIC_ADDRESS, Route};
pub use mail::fragment_in;
pub use moves::read_move;
pub use pack::{read_pack, write_pack};
pub use query::{MOST_ITEMS, Query};
pub use rules::{read_rules, write_rules};
