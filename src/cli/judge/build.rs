//! A build is a solution that is ready to run, whatever its language.

use super::language::SolutionLanguage;
use crate::trick::Role;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

pub struct Build {
    pub language: SolutionLanguage,
    pub host: Host,
    pub libraries: Vec<Library>,
}

/// A host is the program that loads a library and calls its players.
pub struct Host {
    program: PathBuf,
    pub arguments: Vec<OsString>,
    pub environment: Vec<(&'static str, &'static str)>,
    /// These environment variables are removed, because they would change how a solution runs.
    pub unset: Vec<String>,
}

/// A library is a shared object, a copy of a Python file, or a folder of Java classes.
pub struct Library {
    pub source: PathBuf,
    pub path: PathBuf,
    /// The build found that the source defines these players' move functions itself.
    pub move_stubs: Vec<Role>,
}

impl Host {
    pub fn new(program: PathBuf) -> Self {
        Self {
            program,
            arguments: Vec::new(),
            environment: Vec::new(),
            unset: Vec::new(),
        }
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.program);
        for name in &self.unset {
            command.env_remove(name);
        }
        command.envs(self.environment.iter().copied());
        command.args(&self.arguments);
        command
    }
}

impl Library {
    pub fn new(source: &Path, path: PathBuf) -> Self {
        Self {
            source: source.to_owned(),
            path,
            move_stubs: Vec::new(),
        }
    }
}
