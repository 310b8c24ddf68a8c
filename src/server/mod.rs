//! The live class's server serves the page, and referees its rooms over WebSockets.
//!
//! Each connection is a task that only reads, limits and writes. One thread, the room service, owns
//! the rooms and the database, and tells nobody of a change before it is stored.

mod addresses;
mod authority;
mod connection;
mod database;
mod error;
mod http;
mod live_room;
mod policy;
mod presence;
mod rate_limit;
mod room_service;
mod secrets;
mod site;
mod start;
#[cfg(test)]
mod tests;

pub use start::{Server, ServerOptions};
