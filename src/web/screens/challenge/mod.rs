//! A practice challenge is some rounds against a par, and then their results.

mod menu;
mod model;
mod next_steps;
mod progress;
mod results;
mod round;
mod shares;
#[cfg(test)]
mod tests;
mod view;

pub use menu::challenge_menu;
pub use model::{ChallengeAction, Challenges};
pub use next_steps::next_steps;
pub use view::ChallengeView;
