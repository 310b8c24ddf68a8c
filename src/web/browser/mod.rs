//! These are thin adapters and hooks over the browser. Whatever it refuses, the game goes on.

mod background_task;
pub mod clipboard;
pub mod dates;
pub mod document;
pub mod elements;
pub mod files;
mod frame_loop;
mod hooks;
pub mod numbers;
pub mod socket;
pub mod sound;
mod wake_lock;
mod window;

pub use background_task::BackgroundTask;
pub use frame_loop::FrameLoop;
pub use hooks::{
    use_client_size, use_media, use_pixel_density, use_stable_callback, use_window_capture,
    use_window_event,
};
pub use wake_lock::use_wake_lock;
pub use window::{fresh_seed, new_secret, now, open_window, window};
