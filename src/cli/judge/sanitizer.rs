//! A sanitizer's report tells what went wrong, and on which of the solution's own lines.

use std::path::{Path, PathBuf};

/// These settings make both sanitizers print a stack for every finding, and for `abort` too.
pub const ENVIRONMENT: [(&str, &str); 2] = [
    (
        "ASAN_OPTIONS",
        "detect_leaks=0:handle_abort=1:handle_sigill=1:print_legend=0",
    ),
    ("UBSAN_OPTIONS", "print_stacktrace=1"),
];

const UNDEFINED_BEHAVIOUR: &str = ": runtime error: ";

/// A finding reads like `a.cpp:6: AddressSanitizer: heap-buffer-overflow`.
pub fn finding(printed: &str, sources: &[PathBuf]) -> Option<String> {
    let is_start = |line: &str| line.contains(UNDEFINED_BEHAVIOUR) || line.contains("==ERROR: ");
    let report: Vec<&str> = printed.lines().skip_while(|line| !is_start(line)).collect();
    let what = what_went_wrong(&report)?;
    // The report's own headline names the innermost frame, which is often a library's.
    let place = report.iter().find_map(|line| own_place(line, sources));
    Some(match place {
        Some(place) => format!("{place}: {what}"),
        None => what,
    })
}

fn what_went_wrong(report: &[&str]) -> Option<String> {
    if let Some((_, error)) = report.first()?.split_once(UNDEFINED_BEHAVIOUR) {
        return Some(format!("runtime error: {error}"));
    }
    let summary = report
        .iter()
        .find_map(|line| line.strip_prefix("SUMMARY: "))?;
    let sanitizer_and_kind: Vec<&str> = summary.split(' ').take(2).collect();
    Some(sanitizer_and_kind.join(" "))
}

fn own_place(line: &str, sources: &[PathBuf]) -> Option<String> {
    sources.iter().find_map(|source| {
        let number = line_number(line, source)?;
        Some(format!("{}:{number}", source.display()))
    })
}

/// A report may give the file with any part of its path, or none.
fn line_number(line: &str, source: &Path) -> Option<usize> {
    let name = source.file_name()?.to_string_lossy();
    let (before, after) = line.split_once(&format!("{name}:"))?;
    let is_whole_name = before.is_empty() || before.ends_with(['/', ' ']);
    if !is_whole_name {
        return None;
    }
    let digits = after.split(|sign: char| !sign.is_ascii_digit()).next()?;
    digits.parse().ok()
}
