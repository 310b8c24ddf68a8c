//! The puzzle itself is plain Rust that knows nothing of pages, links, words or languages.

mod cards;
pub mod duel;
mod game;
pub mod judge;
pub mod odds;
mod reason;
mod strategy;

pub use cards::{
    Card, Codebook, Cycle, Cycles, DECK_SIZES, Deck, DeckError, DeckOrder, FULL_PACK, Face, Pack,
    Position, Random, Stream, Suit,
};
pub use game::{
    Commentary, DryRun, Event, Explanation, FirstPlayer, Flip, Foul, Frame, Game, Move, Outcome,
    Phase, Players, Pseudocode, PseudocodeLine, Referee, Role, Rules, RulesError, Scene, Seat,
    SecondPlayer, Setup, SetupError, Solver, SolverNeeds, Strategy, Swap, SwapEffect, Viewer,
    draw_target,
};
pub(crate) use reason::reason;
pub use reason::{Fact, Reason};
pub use strategy::{Chance, CycleStrategy, SignalStrategy};
