//! These tests run `card-trick class` as a real process on loopback. `tests/browser/class.spec.js` has the pages.

mod client;
mod intruders;
mod mishaps;
mod released;
mod server;
mod staff;
mod starting;
