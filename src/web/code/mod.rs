//! Code: write the two players in JavaScript, and have them judged.

mod editor;
mod indent;
mod model;
mod results;
mod runner;
mod view;

pub use model::{Code, CodeAction};
pub use view::CodeScreen;
