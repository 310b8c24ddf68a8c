//! A duel has links, and stored games and results.

mod link;
mod stored;

pub use link::{DAILY, DUEL, DuelRoute, side_name};
pub use stored::STORED_LISTS;
