mod animation;
mod arrow;
mod drag;
mod layout;
mod motion;
mod pane;
mod shapes;
mod slot;

pub use layout::RowLayout;
pub use pane::RowPane;
pub use shapes::row_shapes;
