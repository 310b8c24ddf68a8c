//! A folder of the page may use only those after it: `app`, `screens`, `board`, `ui`, `browser`.
//!
//! This compiles natively too, so `cargo test` covers the models and the geometry.

mod app;
mod board;
mod browser;
mod screens;
mod ui;

pub use app::start;
