//! The Table has one game with any settings, which a person watches or plays.

mod actions;
mod fair_play;
mod limits;
mod preset;
mod settings;
mod state;
#[cfg(test)]
mod tests;

pub use actions::TableAction;
pub use limits::Limits;
pub use preset::Preset;
pub use state::{ROW_SIZES, Table, TableTask, TargetChoice};
