//! The page and the command line share this reader of decks and grader input.
//!
//! It accepts this grammar and refuses the rest, with the place of the entry that doesn't fit.
//!
//! ```text
//! input     = title* (table | label? list) | labelled
//! list      = task | pairs | two-lines | cycles | row
//!
//! task      = S T card{52} target
//! labelled  = "S" S, "T" T, "target" target and card{52}, in any order
//! row       = card+, with all of them in brackets or none
//! cycles    = ("(" card+ ")")+
//! pairs     = (position link? card)+ | (name link? position)+
//! two-lines = position+ NEWLINE card+
//! table     = heading+ NEWLINE (cell+ NEWLINE)+      columns
//!           | (heading cell+ NEWLINE){2}             two rows
//!           | ("{" (heading ":" cell)+ "}")+         records
//!
//! card      = number | name
//! number    = 17 | 17. | 17.0 | 1.7E+01 | 17L
//! name      = 9H | 9♥ | ♥9 | 9 ♥ | ♥ 9 | Nine of Hearts | 하트 9 | 🂹
//! link      = ":" | "=" | an arrow
//! title     = a line that has a word, and of which at most half is cards
//! label     = what stands before a link or a bracket, or words before the first card
//! ```
//!
//! `console` and `lines` first drop prompts, comments and ruled lines, and `lexer` cuts the rest
//! into tokens. `arrangement` picks the layout, and `values` or `task` checks the cards.
//!
//! A deck that has lost a card is often still a deck. So `title` refuses whatever it would skip
//! that could be a card, and never tries to tell which card was meant.

mod arrangement;
mod columns;
mod console;
mod cycles;
mod error;
mod lexer;
mod lines;
mod notation;
mod pairs;
mod reading;
mod spelling;
mod table;
mod task;
#[cfg(test)]
mod tests;
mod title;
mod token;
mod values;
mod words;

pub use arrangement::{Layout, MOST_BYTES};
pub use error::{Entry, Fault, Field, InputError, Place};
pub use notation::{Item, Notation};
pub use reading::{Reading, entries, read};
pub use task::{fits_task, write};
