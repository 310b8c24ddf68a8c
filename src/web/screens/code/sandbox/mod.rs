//! The sandbox runs programs where they can reach nothing. `static/scripts/sandbox` is the other end.

mod answer;
mod frame;
mod request;

pub use frame::Sandbox;
