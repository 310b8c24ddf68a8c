//! A student answers an assignment and gets a link to hand in. The teacher pastes those links, and
//! gets a table.

mod marks_table;
mod marks_view;
mod model;
mod paste_box;
mod student_view;
mod view;

pub use model::{Action, HomeworkScreen};
pub use view::HomeworkView;
