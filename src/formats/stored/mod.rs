//! The browser stores one record of pairs. `docs/formats.md` lists their names.

mod changes;
mod class;
mod coding;
mod duels;
mod migration;
mod pairs;
mod preferences;
mod progress;
mod saved;

pub use changes::Changes;
pub use class::TeacherAccess;
pub use migration::migrate;
pub use pairs::Stored;
pub use preferences::Preferences;
pub use saved::Saved;
