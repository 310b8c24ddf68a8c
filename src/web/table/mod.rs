//! The Table: watch or play one game with any settings.

mod badge;
mod deck_dialog;
mod every_target;
mod model;
mod next_steps;
mod solvers;
mod target_picker;
mod toolbar;
mod view;

pub use model::{Table, TableAction};
pub use view::TableScreen;
