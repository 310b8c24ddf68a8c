//! The app holds every screen's state, and alone touches the address bar, storage and the keys.
//!
//! An action goes to the reducer in `state.rs`, which returns effects for `effects.rs` to carry
//! out. `shell.rs` then draws the new state.

mod address;
mod classroom;
mod dialogs;
mod effects;
mod environment;
mod header;
mod help;
mod keys;
mod languages;
mod navigation;
mod presenting;
mod progress;
mod providers;
mod root;
mod save_animation;
mod save_offline_copy;
mod save_picture;
mod saving;
mod screen;
mod screen_view;
mod settings_dialog;
mod share_dialog;
mod sharing;
mod shell;
mod state;
mod storage;
mod store;
#[cfg(test)]
mod tests;

pub use root::start;
