//! The page. Each screen is a model, which is plain Rust, and a view, which draws it.
//!
//! This compiles natively too, so `cargo test` covers the models and the geometry.

mod browser;
mod code;
mod components;
mod drawing;
mod geometry;
mod handouts;
mod learn;
mod odds;
mod play;
mod playback;
mod saved;
mod shell;
mod table;
mod words;

/// Draws the page in the document's body.
pub fn start() {
    yew::Renderer::<shell::Shell>::new().render();
}
