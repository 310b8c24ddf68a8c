//! In the card trick, a first player sees a row of cards and swaps a few, then a second player has
//! to find a target among them, face down, in a few flips.
//!
//! This is the game behind the Card Trick page and command line. One whole round:
//!
//! ```
//! use card_trick::{Card, CycleStrategy, Deck, Move, Outcome, Referee, Rules};
//! use card_trick::{FirstPlayer, SecondPlayer};
//!
//! // 52 cards, 3 swaps and 13 flips are just enough to win with any deck.
//! let rules = Rules::new(52, 3, 13)?;
//! assert!(rules.guaranteed());
//!
//! // Read as arrows from position to value, a deck falls into cycles. This one has a long one.
//! let deck = Deck::shuffled(52, 7)?;
//! assert!(deck.cycles().iter().any(|cycle| cycle.length() > rules.flips()));
//!
//! let solver = CycleStrategy::new();
//! let target = Card::new(17);
//! let mut referee = Referee::new(rules, deck.clone(), target)?;
//!
//! // The first player gets the deck and never the target. Each swap cuts a cycle in two.
//! for swap in solver.plan(&deck, rules, rules.swaps()) {
//!     referee.apply(swap.into())?;
//! }
//! referee.apply(Move::Done)?;
//!
//! // The second player gets the target and never the deck, and walks round one cycle.
//! while let Some(flip) = solver.next_flip(rules, target, referee.seen()) {
//!     referee.apply(flip.into())?;
//! }
//! assert_eq!(referee.outcome(), Some(Outcome::Won));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Below the guarantee, [`SignalStrategy`] often wins more decks. To try a method of your own,
//! implement [`FirstPlayer`] and [`SecondPlayer`].
//!
//! With `default-features = false`, the library leaves out the command line, the server and their
//! dependencies.

// The layers below the ends serve all of them, so only a build with all can tell what is unused.
#![cfg_attr(
    not(all(feature = "web", feature = "cli", feature = "server", unix)),
    allow(dead_code, unused_imports)
)]

#[cfg(feature = "text")]
mod activity;
#[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
mod cli;
#[cfg(feature = "text")]
mod formats;
#[cfg(all(feature = "server", not(target_arch = "wasm32")))]
mod server;
#[cfg(feature = "text")]
mod text;
mod trick;
#[cfg(any(feature = "web", all(test, feature = "text")))]
mod web;

pub use trick::{
    Card, Cycle, CycleStrategy, Deck, DeckError, Event, FirstPlayer, Flip, Foul, Move, Outcome,
    Position, Referee, Rules, RulesError, SecondPlayer, SetupError, SignalStrategy, Swap,
};

// The two entry points are for `main.rs`, and are not part of the public API.
#[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
#[doc(hidden)]
pub use cli::run as run_command_line;
#[cfg(feature = "web")]
#[doc(hidden)]
pub use web::start as start_page;
