//! A confined process reads only what it was granted, and writes only in its working folder.
//!
//! `docs/command-line.md` lists what that stops, and what it doesn't.

#[cfg(target_os = "linux")]
mod linux;
mod toolchain;

use super::process::ProcessGroup;
use crate::text::{Message, message};
#[cfg(target_os = "linux")]
use linux::restrict_this_thread;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, io, thread};

pub use toolchain::{installation, installation_of_program};

/// These variables tell a tool its language, and where its parts are.
const KEPT_VARIABLES: [&str; 10] = [
    "PATH",
    "LANG",
    "LC_ALL",
    "LC_CTYPE",
    "LD_LIBRARY_PATH",
    "LIBRARY_PATH",
    "CPATH",
    "C_INCLUDE_PATH",
    "CPLUS_INCLUDE_PATH",
    "PYTHONHOME",
];

#[derive(Clone)]
pub struct Confinement {
    is_enforced: bool,
    readable: Vec<PathBuf>,
    /// No toolchain is granted a folder that holds one of these.
    private: Vec<PathBuf>,
}

impl Confinement {
    /// `solutions` are the files or folders of everyone who is to be judged.
    pub fn new(is_trusted: bool, solutions: &[PathBuf]) -> Result<Self, Message> {
        if !is_trusted {
            on_restricted_thread(&[], Path::new("/dev/null"), || Ok(()))
                .map_err(|_| message!("cli-cannot-confine"))?;
        }
        let private = (solutions.iter().cloned())
            .chain(env::home_dir())
            .chain([env::temp_dir()]);
        let nothing_readable = Self {
            is_enforced: !is_trusted,
            readable: Vec::new(),
            private: private.flat_map(|path| path.canonicalize()).collect(),
        };
        Ok(nothing_readable.with_toolchain(toolchain::system()))
    }

    pub fn is_enforced(&self) -> bool {
        self.is_enforced
    }

    /// A folder is granted with all that is in it, but not with what its links lead to.
    pub fn reading(&self, paths: impl IntoIterator<Item = impl Into<PathBuf>>) -> Self {
        let mut wider = self.clone();
        wider.readable.extend(paths.into_iter().map(Into::into));
        wider
    }

    /// Search paths often hold more than a toolchain, such as the home folder, which is left out.
    pub fn with_toolchain(&self, paths: Vec<PathBuf>) -> Self {
        let holds_private = |path: &PathBuf| self.private.iter().any(|own| own.starts_with(path));
        let real_paths = paths.iter().flat_map(|path| path.canonicalize());
        self.reading(real_paths.filter(|path| !holds_private(path)))
    }

    pub fn start(&self, command: &mut Command, work_folder: &Path) -> io::Result<ProcessGroup> {
        command.env("TMPDIR", work_folder);
        if !self.is_enforced {
            return ProcessGroup::start(command);
        }
        inherit_only_kept_variables(command);
        command.env("HOME", work_folder);
        // A cache that all solutions shared would hold each one's code.
        command.env("CCACHE_DISABLE", "1");
        on_restricted_thread(&self.readable, work_folder, || ProcessGroup::start(command))
    }
}

fn inherit_only_kept_variables(command: &mut Command) {
    let own: Vec<(OsString, OsString)> = (command.get_envs())
        .filter_map(|(name, value)| Some((name.into(), value?.into())))
        .collect();
    let kept = KEPT_VARIABLES.map(|name| Some((name, env::var_os(name)?)));
    command.env_clear().envs(kept.into_iter().flatten());
    command.envs(own);
}

/// A restriction lasts for a thread's life and passes to its children, so it gets a thread of its
/// own.
fn on_restricted_thread<T: Send>(
    readable: &[PathBuf],
    writable: &Path,
    act: impl FnOnce() -> io::Result<T> + Send,
) -> io::Result<T> {
    thread::scope(|scope| {
        let restricted = thread::Builder::new().spawn_scoped(scope, || {
            restrict_this_thread(readable, writable).map_err(io::Error::other)?;
            act()
        })?;
        restricted.join().expect("restricting doesn't panic")
    })
}

#[cfg(not(target_os = "linux"))]
fn restrict_this_thread(_readable: &[PathBuf], _writable: &Path) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}
