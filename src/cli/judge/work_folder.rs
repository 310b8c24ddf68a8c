//! A host's working folder is emptied after each call, so that no call can leave a file for
//! another.

use std::path::Path;
use std::{fs, io};
use tempfile::TempDir;

pub struct WorkFolder(TempDir);

impl WorkFolder {
    pub fn inside(folder: &Path) -> io::Result<Self> {
        tempfile::tempdir_in(folder).map(Self)
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn empty(&self) -> io::Result<()> {
        for entry in fs::read_dir(self.path())? {
            let entry = entry?;
            if entry.file_type()?.is_dir() {
                fs::remove_dir_all(entry.path())?;
            } else {
                fs::remove_file(entry.path())?;
            }
        }
        Ok(())
    }
}
