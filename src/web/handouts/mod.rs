//! What leaves the screen: a picture for slides, a worksheet and a mat.

mod mat;
mod picture;
mod view;
mod worksheet;

pub use picture::picture;
pub use view::PrintScreen;
