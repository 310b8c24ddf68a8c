//! The native tests outside the crate are one executable, so that they are compiled and linked once.

mod architecture;
mod catalogue;
#[cfg(all(feature = "cli", feature = "server"))]
mod class;
#[cfg(feature = "cli")]
mod cli;
mod referee;
mod released;
mod strategy;
mod wording;
