//! The frame round the screens. It alone owns the address bar, storage and the global keys.

mod address;
mod classroom;
mod header;
mod help;
mod keys;
mod model;
mod page;
mod preferences;
mod presenting;
mod settings;
mod share_dialog;
mod sharing;
#[cfg(test)]
mod tests;
mod view;

pub use view::Shell;
