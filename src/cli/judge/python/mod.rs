//! A Python solution is only copied here. The host compiles each file as it loads it.

use super::build::{Build, Library};
use super::language::SolutionLanguage;
use super::process::system_error;
use super::source;
use super::tool::ExternalTool;
use crate::text::{Message, message};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

const HOST: &str = include_str!("host.py");
const PRINT_OWN_PATH: &str = "\
import sys
sys.stderr.write('\\n' + sys.executable)
sys.exit(sys.version_info < (3, 9))";
/// These options allow only the standard library, as in a contest, and write no `.pyc` files.
const OPTIONS: [&str; 2] = ["-S", "-B"];

pub fn build(folder: &Path, sources: &[&Path]) -> Result<Build, Message> {
    let script = folder.join("host.py");
    fs::write(&script, HOST).map_err(system_error)?;
    let mut host = Command::new(find_interpreter(folder)?);
    host.args(OPTIONS).arg(script);
    let is_setting = |name: &String| name.starts_with("PYTHON") && name != "PYTHONHOME";
    let names = env::vars_os().filter_map(|(name, _)| name.into_string().ok());
    // The user's own settings would change how a solution runs.
    for name in names.filter(is_setting) {
        host.env_remove(name);
    }
    // A fixed seed gives a set of strings the same order for both players, and on every run.
    host.env("PYTHONHASHSEED", "0");

    let mut libraries = Vec::new();
    for (source, copy) in sources.iter().zip(source::copy_all(sources, folder)?) {
        libraries.push(Library::new(source, copy));
    }
    Ok(Build {
        language: SolutionLanguage::Python,
        host,
        libraries,
    })
}

/// The real executable is needed, since `python3` is often a version manager's slow script that
/// chooses by the current folder.
fn find_interpreter(folder: &Path) -> Result<PathBuf, Message> {
    let tool = ExternalTool::chosen("PYTHON", "python3");
    let missing = || message!("cli-no-python", interpreter = tool.to_string());
    let mut command = tool.command();
    command.args(["-E", "-S", "-c", PRINT_OWN_PATH]);
    let attempt = ExternalTool::attempt(&mut command, folder)?.ok_or_else(missing)?;
    match String::from_utf8_lossy(&attempt.stderr).lines().last() {
        Some(path) if attempt.succeeded => Ok(path.into()),
        _ => Err(missing()),
    }
}
