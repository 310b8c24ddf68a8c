//! `card-trick judge`: builds a solution in C, C++, Python or Java, and tries it on the suite.

mod arguments;
#[cfg(unix)]
mod build;
#[cfg(unix)]
mod compiler;
#[cfg(unix)]
mod dialect;
#[cfg(unix)]
mod java;
#[cfg(unix)]
mod language;
#[cfg(unix)]
mod move_stubs;
#[cfg(unix)]
mod player;
#[cfg(unix)]
mod pool;
#[cfg(unix)]
mod process;
#[cfg(unix)]
mod python;
#[cfg(unix)]
mod report;
#[cfg(unix)]
mod sanitizer;
#[cfg(unix)]
mod session;
#[cfg(unix)]
mod sleep;
#[cfg(unix)]
mod source;
#[cfg(unix)]
mod tool;
#[cfg(unix)]
mod work_folder;

pub use arguments::Arguments;
#[cfg(unix)]
pub use session::run;

#[cfg(not(unix))]
pub fn run(_: &Arguments) -> Result<bool, crate::text::Message> {
    Err(crate::text::message!("cli-unsupported"))
}
