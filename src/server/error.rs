//! These problems with the database stop the server from starting.

use crate::text::{Message, message};
use std::path::Path;

#[derive(Debug)]
pub enum DataError {
    /// The file is damaged, or is not a database.
    Damaged(String),
    /// The database belongs to another program.
    Foreign,
    Newer,
    InUse,
    Unwritable(String),
}

impl From<rusqlite::Error> for DataError {
    fn from(error: rusqlite::Error) -> Self {
        use rusqlite::ErrorCode::{CannotOpen, DatabaseBusy, DiskFull, ReadOnly, SystemIoFailure};
        match error.sqlite_error_code() {
            Some(DatabaseBusy) => Self::InUse,
            Some(CannotOpen | DiskFull | ReadOnly | SystemIoFailure) => {
                Self::Unwritable(error.to_string())
            }
            _ => Self::Damaged(error.to_string()),
        }
    }
}

impl DataError {
    pub fn message(self, file: &Path) -> Message {
        let file = file.display().to_string();
        match self {
            Self::Damaged(cause) => message!("cli-class-damaged", file, cause),
            Self::Foreign => message!("cli-class-foreign", file),
            Self::Newer => message!("cli-class-newer", file),
            Self::InUse => message!("cli-class-in-use", file),
            Self::Unwritable(cause) => message!("cli-class-unwritable", file, cause),
        }
    }
}
