//! Odds: what S and T buy, exactly and by experiment.

mod axes;
mod convergence;
mod curves;
mod experiment;
mod figure;
mod map;
mod model;
mod numbers;
mod runner;
mod view;

pub use model::{Odds, OddsAction};
pub use view::OddsScreen;
