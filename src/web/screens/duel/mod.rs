//! These are the duel's screens, from its menu and its first move to its review.

mod bar;
mod calendar;
mod daily;
mod final_score;
mod flying_cards;
mod graph;
mod model;
mod next_steps;
mod opponents;
mod piles;
mod review;
mod shares;
mod solving;
#[cfg(test)]
mod tests;
mod view;

pub use daily::Daily;
pub use model::{DuelAction, Duels};
pub use next_steps::next_steps;
pub use opponents::opponents;
pub use view::DuelView;
