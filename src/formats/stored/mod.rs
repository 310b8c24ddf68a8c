//! The browser stores one record of pairs. `docs/formats.md` lists their names.
//!
//! Each feature's own names are in the `stored.rs` of its folder in `formats`.

mod changes;
mod migration;
mod pairs;
mod preferences;
mod saved;

pub use changes::Changes;
pub use migration::migrate;
pub use pairs::Stored;
pub use preferences::Preferences;
pub use saved::Saved;
