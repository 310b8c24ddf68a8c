//! Play is the tab of the duel, the deal of the day and the practice challenges.

mod back_to_menu;
mod duel;
mod menu;
mod model;
mod practice;
mod resumed;
mod stars;
mod view;

pub use model::{Action, PlayScreen};
pub use view::PlayView;
