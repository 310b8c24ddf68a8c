//! Learn is a guided lesson, from 8 cards to 52.

mod chapters;
mod contents;
mod figure;
mod model;
mod script;
mod slide;
#[cfg(test)]
mod tests;
mod view;

pub use model::{Action, LessonScreen};
pub use view::LessonView;
