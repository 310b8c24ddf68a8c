//! The one thread that has the rooms and the database.

mod admission;
mod batch;
mod rooms;

pub use rooms::{RoomRequest, RoomService};
