//! Parts that any screen can use. They take frames and callbacks, and never see a game.

mod attention;
mod autoplay;
mod board;
mod button;
mod card;
mod choice;
mod copy_box;
mod dialog;
mod drag;
mod events;
mod icon;
mod marks;
mod narration;
mod notice;
mod number_field;
mod qr_code;
mod rings;
mod row;
mod scoreboard;
mod slot;
mod trail;
mod transport;

pub use attention::Hand;
pub use autoplay::{reading_time, use_autoplay};
pub use board::Board;
pub use button::Button;
pub use card::PlayingCard;
pub use choice::{Choice, Switch};
pub use copy_box::CopyBox;
pub use dialog::Dialog;
pub use icon::Icon;
pub use narration::{Narration, Verdict, sentence};
pub use notice::Notice;
pub use number_field::NumberField;
pub use qr_code::QrCode;
pub use transport::Transport;
