//! A teacher starts a class from the guide, and then has two windows on it: the projector, and a
//! view of their own. A live class, a rehearsal and a show of hands all use the same two.

mod claims;
mod class_name;
mod end_dialog;
mod guide;
mod hand_counts;
mod lesson;
mod model;
mod names;
mod projector;
mod server_link;
mod steps;
mod teachers_view;
mod view;

pub use model::{Action, ClassScreen};
pub use view::ClassView;
