//! The game itself: plain Rust, with no page, clock or I/O.

mod card;
pub mod challenge;
mod codebook;
mod cycle;
mod deck;
pub mod exercise;
mod face;
pub mod formats;
mod frame;
mod game;
pub mod judge;
pub mod odds;
mod order;
mod player;
mod preset;
mod random;
mod referee;
mod rules;
mod scene;
mod setup;
mod strategy;

pub use card::{Card, Position};
pub use codebook::Codebook;
pub use cycle::{Cycle, Rings};
pub use deck::{Deck, DeckError};
pub use face::{FULL_PACK, Face, Suit};
pub use frame::{Frame, Needs, Viewer};
pub use game::{Game, Step};
pub use player::{FirstPlayer, Flip, FlipReason, SecondPlayer, Swap, SwapReason};
pub use preset::Preset;
pub use referee::{Event, Foul, Move, Outcome, Referee, Role, SetupError};
pub use rules::{DECK_SIZES, ROW_SIZES, Rules, RulesError};
pub use scene::{Effect, Phase, Scene};
pub use setup::{Players, Seat, Setup, draw_target};
pub use strategy::{CycleStrategy, SignalStrategy, Strategy};
