//! A challenge has links, and stored attempts and results.

mod link;
mod stored;

pub use link::{read_attempt, read_level, write_level};
pub use stored::{STORED_LISTS, UNFINISHED_ATTEMPTS, is_worse_result, read_record, write_record};
