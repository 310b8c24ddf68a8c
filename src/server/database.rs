//! The database stores each room as a seed and its events.

use super::error::DataError;
use super::secrets;
use crate::activity::class::{Room, RoomEvent};
use crate::formats::class::RoomCode;
use rusqlite::{Connection, params};
use std::fs::OpenOptions;
use std::path::Path;
use std::time::Duration;

/// These bytes spell "CTrk".
const APPLICATION_ID: i32 = 0x4354_726B;
const SCHEMA_VERSION: i32 = 1;
const SCHEMA: &str = "
    CREATE TABLE teacher (key TEXT NOT NULL) STRICT;
    CREATE TABLE rooms (id INTEGER PRIMARY KEY, code TEXT NOT NULL UNIQUE, pass TEXT NOT NULL, seed INTEGER NOT NULL) STRICT;
    CREATE TABLE events (id INTEGER PRIMARY KEY, room INTEGER NOT NULL, event TEXT NOT NULL) STRICT;
";
/// These settings lock the file, make commits survive a power cut, and overwrite deleted data.
const SETTINGS: &str = "
    PRAGMA locking_mode = EXCLUSIVE;
    PRAGMA journal_mode = TRUNCATE;
    PRAGMA synchronous = FULL;
    PRAGMA secure_delete = ON;
";

pub struct Database(Connection);

pub struct StoredRoom {
    pub id: i64,
    pub code: RoomCode,
    pub pass: String,
    pub room: Room,
}

impl Database {
    /// Opening changes nothing in a file that already holds a database.
    pub fn open(path: &Path) -> Result<Self, DataError> {
        create_for_owner_alone(path).map_err(|error| DataError::Unwritable(error.to_string()))?;
        let connection = Connection::open(path)?;
        connection.busy_timeout(Duration::ZERO)?;
        let number = |query| connection.query_one(query, [], |row| row.get::<_, i32>(0));
        let is_new = number("SELECT count(*) FROM sqlite_schema")? == 0;
        if !is_new && number("PRAGMA application_id")? != APPLICATION_ID {
            return Err(DataError::Foreign);
        }
        if number("PRAGMA user_version")? > SCHEMA_VERSION {
            return Err(DataError::Newer);
        }
        let health: String = connection.query_row("PRAGMA quick_check", [], |row| row.get(0))?;
        if health != "ok" {
            return Err(DataError::Damaged(health.replace('\n', " ")));
        }

        connection.execute_batch(SETTINGS)?;
        connection.execute_batch("BEGIN EXCLUSIVE")?;
        if is_new {
            connection.execute_batch(SCHEMA)?;
            connection.pragma_update(None, "application_id", APPLICATION_ID)?;
            connection.pragma_update(None, "user_version", SCHEMA_VERSION)?;
            connection.execute("INSERT INTO teacher VALUES (?)", [secrets::new_key()])?;
        }
        connection.execute_batch("COMMIT")?;
        Ok(Self(connection))
    }

    pub fn key(&self) -> Result<String, DataError> {
        Ok(self
            .0
            .query_one("SELECT key FROM teacher", [], |row| row.get(0))?)
    }

    /// The rooms are rebuilt from their events, and come from oldest to newest.
    pub fn rooms(&self) -> Result<Vec<StoredRoom>, DataError> {
        let mut stored_rooms = Vec::new();
        let mut rooms = self
            .0
            .prepare("SELECT id, code, pass, seed FROM rooms ORDER BY id")?;
        let mut rows = rooms.query([])?;
        while let Some(row) = rows.next()? {
            let code: String = row.get(1)?;
            stored_rooms.push(StoredRoom {
                id: row.get(0)?,
                code: RoomCode::parse(&code).ok_or_else(|| damaged("a room's code"))?,
                pass: row.get(2)?,
                room: Room::new(row.get::<_, i64>(3)?.cast_unsigned()),
            });
        }

        let mut events = self
            .0
            .prepare("SELECT room, event FROM events ORDER BY id")?;
        let mut rows = events.query([])?;
        while let Some(row) = rows.next()? {
            let (id, text): (i64, String) = (row.get(0)?, row.get(1)?);
            let event = serde_json::from_str(&text).map_err(|_| damaged("an event"))?;
            let stored = stored_rooms.iter_mut().find(|stored| stored.id == id);
            if stored.is_none_or(|stored| stored.room.apply(&event) != Ok(true)) {
                return Err(damaged("the order of the events"));
            }
        }
        Ok(stored_rooms)
    }

    pub fn add_room(&self, code: RoomCode) -> rusqlite::Result<StoredRoom> {
        let pass = secrets::new_pass();
        let seed = secrets::random();
        self.0.execute(
            "INSERT INTO rooms (code, pass, seed) VALUES (?, ?, ?)",
            params![code.to_string(), pass, seed.cast_signed()],
        )?;
        Ok(StoredRoom {
            id: self.0.last_insert_rowid(),
            code,
            pass,
            room: Room::new(seed),
        })
    }

    /// Either all the events are stored or none is. Each event is paired with its room's id.
    pub fn append(&mut self, events: &[(i64, RoomEvent)]) -> rusqlite::Result<()> {
        let transaction = self.0.transaction()?;
        for (room, event) in events {
            let text = serde_json::to_string(event).expect("an event is plain data");
            let mut insert =
                transaction.prepare_cached("INSERT INTO events (room, event) VALUES (?, ?)")?;
            insert.execute(params![room, text])?;
        }
        transaction.commit()
    }

    pub fn delete_room(&mut self, id: i64) -> rusqlite::Result<()> {
        let transaction = self.0.transaction()?;
        transaction.execute("DELETE FROM events WHERE room = ?", [id])?;
        transaction.execute("DELETE FROM rooms WHERE id = ?", [id])?;
        transaction.commit()
    }
}

fn damaged(what: &str) -> DataError {
    DataError::Damaged(format!("{what} makes no sense"))
}

/// Only its owner may read the file, because it holds the teacher's key and the students' names.
fn create_for_owner_alone(path: &Path) -> std::io::Result<()> {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.append(true).create(true).open(path).map(drop)
}
