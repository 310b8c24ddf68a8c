//! A teacher can print a worksheet and a mat for real cards.

mod mat;
mod page;
mod worksheet;

pub use mat::MatView;
pub use worksheet::WorksheetView;
