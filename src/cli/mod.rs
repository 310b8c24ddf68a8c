//! The command line. Results go to stdout; notes and errors go to stderr.

mod console;
mod grade;
mod judge;
mod odds;
mod simulate;

use crate::trick::formats::link::PUBLIC_ADDRESS;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Parser, Subcommand};
use console::Console;
use std::process::ExitCode;

/// The page that links open: the hosted copy, or else the one that `trunk serve` shows.
const LINK_BASE: &str = match PUBLIC_ADDRESS {
    Some(address) => address,
    None => "http://127.0.0.1:8080/",
};

const EXAMPLES: &str = "\
Examples:
  card-trick grade examples/sample.txt
  card-trick judge examples/solution.cpp
  card-trick odds --swaps 1 --flips 17
  card-trick simulate --swaps 1 --flips 20 --strategy signal";

/// The 52-card swap-and-search puzzle.
///
/// Exits with 0 for success or a win, 1 for a lost game or a failed solution, and 2 for bad input or usage.
#[derive(Parser)]
#[command(version, after_help = EXAMPLES)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Grade(grade::Arguments),
    Judge(judge::Arguments),
    Odds(odds::Arguments),
    Simulate(simulate::Arguments),
}

/// Runs the subcommand that the process was given.
pub fn run() -> ExitCode {
    let console = Console::new();
    let succeeded = match Arguments::parse().command {
        Command::Grade(arguments) => grade::run(&arguments, &console),
        Command::Judge(arguments) => judge::run(&arguments, &console),
        Command::Odds(arguments) => odds::run(&arguments, &console).map(|()| true),
        Command::Simulate(arguments) => simulate::run(&arguments, &console).map(|()| true),
    };
    match succeeded {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(problem) => {
            console.note(&problem);
            ExitCode::from(2)
        }
    }
}

fn one_of<T: Copy + Send + Sync>(names: &'static [(&str, T)]) -> impl TypedValueParser<Value = T> {
    let named = |name: String| names.iter().find(|(known, _)| *known == name).map(|&(_, value)| value).ok_or("unknown");
    PossibleValuesParser::new(names.iter().map(|&(name, _)| name)).try_map(named)
}
