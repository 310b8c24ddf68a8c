//! Play: the challenges, from their menu to their results.

mod menu;
mod model;
mod records;
mod results;
mod round;
mod stars;
mod view;

pub use model::{Play, PlayAction};
pub use records::Records;
pub use view::PlayScreen;
