//! The teacher's own window has the notes, the next step, the students and the results.

mod results;
mod students;
mod view;

pub use view::TeachersView;
