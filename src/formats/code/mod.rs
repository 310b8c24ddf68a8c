//! The Code tab has a link, stored drafts, and the script of its sandbox.

mod link;
mod sandbox;
mod stored;

pub use link::CodeRoute;
pub use sandbox::SANDBOX_SCRIPT;
