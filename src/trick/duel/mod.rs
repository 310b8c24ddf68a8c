//! In the duel, two players take turns to cut the cycles of one deck.
//!
//! Whoever cuts off a cycle that is no longer than the limit takes its cards. Only the lengths of
//! the long cycles matter, so the game can be solved exactly.

mod lengths;
mod minimax;
#[cfg(test)]
mod tests;

pub use lengths::{DUEL_LIMITS, Lengths, Split};
pub use minimax::{Horizon, Minimax};
