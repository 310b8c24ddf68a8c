//! Learn: a guided lesson, from 8 cards to 52.

mod chapters;
mod model;
mod script;
#[cfg(test)]
mod tests;
mod view;

pub use model::{Learn, LearnAction};
pub use view::LearnScreen;
