//! `card-trick judge` builds a solution in C, C++, Python or Java, and tries it on the suite.

mod build;
mod compiler;
mod dialect;
mod java;
mod language;
mod move_stubs;
mod player;
mod pool;
mod process;
mod python;
mod report;
mod sanitizer;
mod session;
mod sleep;
mod source;
mod tool;
mod work_folder;

pub use session::run;
