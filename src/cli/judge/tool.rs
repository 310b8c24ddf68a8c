//! An external tool is a compiler or an interpreter on this machine.

use super::process::{ProcessGroup, system_error};
use crate::text::Message;
use std::fmt::{self, Display, Formatter};
use std::fs::{self, File};
use std::io;
use std::io::ErrorKind::{NotFound, PermissionDenied};
use std::path::Path;
use std::process::{Command, Stdio};

/// The string is the program's name, followed by any arguments that the user gave.
pub struct ExternalTool(String);

pub struct ToolOutput {
    pub succeeded: bool,
    pub stderr: Vec<u8>,
}

impl ExternalTool {
    /// The environment variable may name another program than the usual one.
    pub fn chosen(variable: &str, usual: &str) -> Self {
        match std::env::var(variable) {
            Ok(chosen) if !chosen.trim().is_empty() => Self(chosen),
            _ => Self(usual.into()),
        }
    }

    pub fn command(&self) -> Command {
        let words: Vec<&str> = self.0.split_whitespace().collect();
        let mut command = Command::new(words[0]);
        command.args(&words[1..]);
        command
    }

    /// The command runs to its end, with its temporary files in `folder`. A missing
    /// program gives `None`.
    pub fn attempt(command: &mut Command, folder: &Path) -> Result<Option<ToolOutput>, Message> {
        let log = folder.join("tool.log");
        command.env("TMPDIR", folder);
        command.stdin(Stdio::null()).stdout(Stdio::null());
        command.stderr(File::create(&log).map_err(system_error)?);
        let is_missing = |error: &io::Error| matches!(error.kind(), NotFound | PermissionDenied);
        let mut process = match ProcessGroup::start(command) {
            Err(error) if is_missing(&error) => return Ok(None),
            started => started.map_err(system_error)?,
        };
        Ok(Some(ToolOutput {
            succeeded: process.wait()?.success(),
            stderr: fs::read(&log).map_err(system_error)?,
        }))
    }
}

impl Display for ExternalTool {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}
