//! On the Table, a person watches or plays one game with any settings.

mod deck_dialog;
mod every_target;
mod model;
mod narration;
mod offers;
mod prospects;
mod rules_line;
mod settings;
mod shares;
mod solver_panel;
mod target_picker;
mod view;

#[cfg(test)]
pub use model::TableDialog;
pub use model::{Action, TableScreen};
pub use view::TableView;
