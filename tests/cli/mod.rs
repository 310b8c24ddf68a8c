//! These tests run the command line as a person or a script would.

mod grade;
#[cfg(unix)]
mod judge;
mod manual;
mod odds;
mod released;

use assert_cmd::Command;

const PROGRAM: &str = env!("CARGO_BIN_EXE_card-trick");

/// This returns the exit code, stdout and stderr.
fn run(arguments: &str, input: impl Into<Vec<u8>>) -> (i32, String, String) {
    let output = Command::new(PROGRAM)
        .args(arguments.split_whitespace())
        .write_stdin(input)
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (
        output.status.code().unwrap(),
        text(output.stdout),
        text(output.stderr),
    )
}
