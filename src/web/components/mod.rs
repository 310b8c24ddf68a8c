//! Parts that any screen can use. They take frames and callbacks, and never see a game.

mod autoplay;
mod board;
mod button;
mod card;
mod choice;
mod dialog;
mod drag;
mod events;
mod icon;
mod marks;
mod narration;
mod number_field;
mod rings;
mod row;
mod scoreboard;
mod slot;
mod trail;
mod transport;

pub use autoplay::use_autoplay;
pub use board::{Board, Hand};
pub use button::Button;
pub use card::PlayingCard;
pub use choice::{Choice, Switch};
pub use dialog::Dialog;
pub use icon::Icon;
pub use narration::Narration;
pub use number_field::NumberField;
pub use transport::Transport;
