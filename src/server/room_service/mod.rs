//! One thread owns the rooms and the database.

mod admission;
mod batch;
mod classes;
mod requests;
mod rooms;
mod updates;

pub use rooms::{RoomRequest, RoomService};
