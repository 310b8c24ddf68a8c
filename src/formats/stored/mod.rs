//! The browser stores one record of pairs. `docs/formats.md` lists their names.
//!
//! Each feature's own names are in the `stored.rs` of its folder in `formats`.

mod pairs;
mod preferences;

pub use pairs::Stored;
pub use preferences::Preferences;
