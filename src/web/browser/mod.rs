//! Thin adapters over the browser. Whatever it refuses, the game goes on.

pub mod address;
mod animation;
mod canvas;
pub mod clipboard;
pub mod document;
mod elements;
pub mod file;
mod listener;
mod space;
pub mod storage;
mod work;

pub use animation::Animation;
pub use canvas::Canvas;
pub use elements::{
    came_from, centre_within, centres, closest, focus, is_shortcut, keep_in_view, point_within, scroll_to_top,
};
pub use listener::{use_media, use_window_event};
pub use space::{is_measured, use_space};
pub use work::Work;

use web_sys::Window;

pub fn window() -> Window {
    web_sys::window().expect("the page runs in a window")
}

/// A seed that nobody chose. Nine digits are plenty, and keep links short.
pub fn fresh_seed() -> u64 {
    getrandom::u64().unwrap_or_else(|_| js_sys::Date::now() as u64) % 1_000_000_000
}

/// Milliseconds, from a clock that never goes back.
pub fn now() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}

pub fn prefers_reduced_motion() -> bool {
    window().match_media("(prefers-reduced-motion: reduce)").ok().flatten().is_some_and(|query| query.matches())
}
