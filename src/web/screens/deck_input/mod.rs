//! A person's own deck, typed or opened from a file. The Table and the Code tab share it.

mod file_button;
mod marked_text_box;
mod preview;
mod view;

pub use view::DeckInput;
