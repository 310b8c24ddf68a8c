//! These are the duel's screens, from its menu and its first move to its review.

mod bar;
mod ending;
mod flight;
mod graph;
mod model;
mod next_steps;
mod piles;
mod review;
mod shares;
mod study;
#[cfg(test)]
mod tests;
mod view;

pub use model::{DuelAction, Duels};
pub use next_steps::next_steps;
pub use view::DuelView;
