use crate::text::{Message, message};
use std::io;
use std::net::SocketAddr;
use std::path::PathBuf;

#[derive(Debug)]
pub enum StartError {
    NoPage,
    NotASite(PathBuf),
    UnreadableSite(PathBuf, io::Error),
    Listen(SocketAddr, io::Error),
    Data(PathBuf, DataError),
    System(io::Error),
}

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

impl From<StartError> for Message {
    fn from(error: StartError) -> Self {
        let name = |path: PathBuf| path.display().to_string();
        match error {
            StartError::NoPage => message!("cli-class-no-page"),
            StartError::NotASite(folder) => message!("cli-class-not-a-site", folder = name(folder)),
            StartError::UnreadableSite(folder, cause) => {
                message!(
                    "cli-unreadable",
                    file = name(folder),
                    cause = cause.to_string()
                )
            }
            StartError::Listen(address, cause) => {
                message!(
                    "cli-class-listen",
                    address = address.to_string(),
                    cause = cause.to_string()
                )
            }
            StartError::System(cause) => message!("cli-class-system", cause = cause.to_string()),
            StartError::Data(file, error) => {
                let file = name(file);
                match error {
                    DataError::Damaged(cause) => message!("cli-class-damaged", file, cause),
                    DataError::Foreign => message!("cli-class-foreign", file),
                    DataError::Newer => message!("cli-class-newer", file),
                    DataError::InUse => message!("cli-class-in-use", file),
                    DataError::Unwritable(cause) => message!("cli-class-unwritable", file, cause),
                }
            }
        }
    }
}
