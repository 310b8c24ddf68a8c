//! Card Trick is the page on wasm32, and the command line elsewhere.

#[cfg(all(target_arch = "wasm32", feature = "web"))]
fn main() {
    card_trick::start_page();
}

#[cfg(all(not(target_arch = "wasm32"), feature = "cli"))]
fn main() -> std::process::ExitCode {
    card_trick::run_command_line()
}

#[cfg(not(any(
    all(target_arch = "wasm32", feature = "web"),
    all(not(target_arch = "wasm32"), feature = "cli"),
)))]
fn main() -> std::process::ExitCode {
    eprintln!("card-trick: built without the command line; add `--features cli`");
    std::process::ExitCode::from(2)
}
