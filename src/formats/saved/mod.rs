//! These modules join every feature's stored pairs into one record, which tabs merge and migrate.

mod changes;
mod migration;
mod record;

pub use changes::Changes;
pub use migration::migrate;
pub use record::Saved;
