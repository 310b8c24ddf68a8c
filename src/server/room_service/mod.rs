//! One thread owns the rooms and the database.

mod admission;
mod batch;
mod rooms;

pub use rooms::{RoomRequest, RoomService};
