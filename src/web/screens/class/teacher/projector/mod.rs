//! The projector shows the lesson alone, in type for the back of a room.

mod bars;
mod controls;
mod finale;
mod hunts;
mod invitation;
mod lobby;
mod review;
mod rings;
mod tiles;
mod view;

pub use invitation::address_choice;
pub use view::Projector;
