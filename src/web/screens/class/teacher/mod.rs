//! The teacher's screen is the projector's too, in a live class and in a rehearsal.

mod bars;
mod controls;
mod guide;
mod hunts;
mod live;
mod lobby;
mod model;
mod names;
mod projector;
mod proposals;
mod rehearsal;
mod room_dialog;
mod view;

pub use controls::main_step;
pub use model::{Action, ClassScreen};
pub use view::ClassView;
