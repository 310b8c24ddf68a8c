//! A practice challenge is some rounds against a par, and then their results.

mod model;
mod next_steps;
mod progress;
mod results;
mod round;
mod shares;
#[cfg(test)]
mod tests;
mod view;

pub use model::{Practice, PracticeAction};
pub use next_steps::next_steps;
pub use view::PracticeView;
