//! Homework has links, the token that a hand-in link carries, pasted text, stored work, and a CSV.

mod link;
mod marks;
mod paste;
mod stored;
#[cfg(test)]
mod tests;
mod token;

pub use link::HomeworkRoute;
pub use marks::marks_csv;
pub use paste::{DamagedLink, MOST_PASTED_BYTES, PasteTooLong, read_paste};
pub use stored::{STORED_LISTS, SavedHomework};
