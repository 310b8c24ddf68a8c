//! The command line prints results to stdout, and notes and errors to stderr.

#[cfg(feature = "server")]
mod class;
mod console;
mod grade;
#[cfg(unix)]
mod judge;
mod judge_arguments;
mod odds;
mod options;
mod simulate;

use clap::{Parser, Subcommand};
use std::process::ExitCode;

const EXAMPLES: &str = "\
Examples:
  card-trick grade examples/sample.txt
  card-trick judge examples/solution.cpp
  card-trick mark submissions --csv marks.csv
  card-trick odds --swaps 1 --flips 17
  card-trick simulate --swaps 1 --flips 20 --strategy signal";

/// The 52-card swap-and-search puzzle.
///
/// Exits with 0 for success or a win, 1 for a lost game or a failed solution, and 2 for bad input
/// or usage.
#[derive(Parser)]
#[command(version, after_help = EXAMPLES)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    #[cfg(feature = "server")]
    Class(class::Arguments),
    Grade(grade::Arguments),
    Judge(judge_arguments::JudgeArguments),
    Mark(judge_arguments::MarkArguments),
    Odds(odds::Arguments),
    Simulate(simulate::Arguments),
}

/// `main.rs` calls this to run the subcommand that the process was given.
pub fn run() -> ExitCode {
    // The executable with the page inside it is for teachers, who start it by double-click.
    #[cfg(feature = "server")]
    if std::env::args_os().len() == 1 && crate::server::Server::has_page_inside() {
        return class::run_by_double_click();
    }
    let succeeded = match Arguments::parse().command {
        #[cfg(feature = "server")]
        Command::Class(arguments) => class::run(arguments).map(|()| true),
        Command::Grade(arguments) => grade::run(&arguments),
        #[cfg(unix)]
        Command::Judge(arguments) => judge::run(&arguments),
        #[cfg(unix)]
        Command::Mark(arguments) => judge::mark::run(&arguments).map(|()| true),
        #[cfg(not(unix))]
        Command::Judge(_) | Command::Mark(_) => Err(crate::text::message!("cli-unsupported")),
        Command::Odds(arguments) => odds::run(&arguments).map(|()| true),
        Command::Simulate(arguments) => simulate::run(&arguments).map(|()| true),
    };
    match succeeded {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(problem) => {
            console::note(&problem);
            ExitCode::from(2)
        }
    }
}
