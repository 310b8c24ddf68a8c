//! Each cycle is drawn as a ring of beads.

mod animation;
mod class_shapes;
mod layout;
mod motion;
mod outline;
mod packing;
mod pane;
mod pinch;
mod shapes;
mod swipe;
mod travel;
mod untangling;

pub use animation::Entrance;
pub use layout::{BeadCentres, RingLayout};
pub use pane::RingsPane;
pub use shapes::RingShapes;
