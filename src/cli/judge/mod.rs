//! `card-trick judge`: compiles a C or C++ solution, and tries it on the suite.

#[cfg(unix)]
mod compiler;
#[cfg(unix)]
mod player;
#[cfg(unix)]
mod process;
#[cfg(unix)]
mod report;
#[cfg(unix)]
mod session;

use super::LINK_BASE;
use std::path::PathBuf;

#[cfg(unix)]
pub use session::run;

const EXAMPLES: &str = "\
Examples:
  card-trick judge examples/solution.cpp
  card-trick judge first.cpp second.cpp --sanitize
  card-trick judge solution.c --case examples/sample.txt

This is not a sandbox: the solution runs with your rights. Judge only code that you trust.";

/// Compiles a C or C++ solution with $CC or $CXX, and judges it on about 200 decks with every target.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// One file with both players, or the first player's and then the second's
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Play only this grader input, and show what the solution prints; - is standard input
    #[arg(long, value_name = "FILE")]
    case: Option<PathBuf>,
    /// Build with the address and undefined-behaviour sanitizers, which give a crash its line number
    #[arg(long)]
    sanitize: bool,
    /// Processor time for one call of a player
    #[arg(long, value_name = "SECONDS", default_value_t = 0.5, value_parser = seconds)]
    time_limit: f64,
    /// The address of the page that links open
    #[arg(long, value_name = "URL", default_value = LINK_BASE)]
    base_url: String,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

fn seconds(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|seconds| (0.01..=3600.0).contains(seconds)).ok_or("give a number from 0.01 to 3600")
}

#[cfg(not(unix))]
pub fn run(_: &Arguments, _: &super::Console) -> Result<bool, crate::text::Message> {
    Err(crate::text::message!("cli-unsupported"))
}
