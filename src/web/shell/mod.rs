//! The frame round the screens. It alone owns the address bar, storage and the global keys.

mod address;
mod header;
mod help;
mod keys;
mod model;
mod preferences;
mod settings;
mod share;
#[cfg(test)]
mod tests;
mod view;

pub use view::Shell;
