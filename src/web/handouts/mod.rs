//! Things to print: a worksheet and a mat.

mod mat;
mod view;
mod worksheet;

pub use view::PrintScreen;
