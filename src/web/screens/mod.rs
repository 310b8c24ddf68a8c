//! Each screen has a model, which is plain Rust, and a view of it.
//!
//! A model has its own `Action`, an `update` for that, and a route that says what the address bar
//! should show. `web/app` holds all the models, and draws the view of one.

mod back_to_menu;
pub mod base;
pub mod challenge;
pub mod class;
pub mod code;
mod deck_input;
pub mod duel;
mod effect;
pub mod homework;
pub mod lesson;
mod next_step;
pub mod odds;
pub mod play;
pub mod printout;
mod resumed;
mod settings;
mod share;
pub mod table;

pub use effect::Effect;
pub use next_step::{NextStep, StepCommand, main_command, next_step_buttons};
pub use settings::{Preference, Settings};
pub use share::{Share, ShareKind};
