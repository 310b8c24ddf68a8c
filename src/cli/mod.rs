//! The command line. Results go to stdout; notes and errors go to stderr.

mod console;
mod grade;

use clap::{Parser, Subcommand};
use console::Console;
use std::process::ExitCode;

/// The 52-card swap-and-search puzzle.
///
/// Exits with 0 for a win, 1 for a lost game, and 2 for bad input or usage.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Grade(grade::Arguments),
}

/// Runs the subcommand that the process was given.
pub fn run() -> ExitCode {
    let console = Console::new();
    let succeeded = match Arguments::parse().command {
        Command::Grade(arguments) => grade::run(&arguments, &console),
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
