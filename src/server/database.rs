//! The database stores each room as a seed and its events.

use super::authority::Keys;
use super::error::DataError;
use super::secrets;
use crate::activity::class::{Room, RoomEvent, RoomRefusal};
use crate::formats::class::RoomCode;
use rusqlite::{Connection, params};
use std::fs::OpenOptions;
use std::path::Path;
use std::time::Duration;
use time::Date;

/// These bytes spell "CTrk".
const APPLICATION_ID: i32 = 0x4354_726B;
const SCHEMA_VERSION: i32 = 2;
const VERSION_1: &str = "
    CREATE TABLE teacher (key TEXT NOT NULL) STRICT;
    CREATE TABLE rooms (id INTEGER PRIMARY KEY, code TEXT NOT NULL UNIQUE, pass TEXT NOT NULL, seed INTEGER NOT NULL) STRICT;
    CREATE TABLE events (id INTEGER PRIMARY KEY, room INTEGER NOT NULL, event TEXT NOT NULL) STRICT;
";
/// An old room gets no owner, so it stays with the teacher's key.
const TO_VERSION_2: &str = "
    ALTER TABLE teacher ADD COLUMN staff_key TEXT;
    ALTER TABLE rooms ADD COLUMN owner TEXT;
    ALTER TABLE rooms ADD COLUMN date TEXT;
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
    /// The owner is the member of staff who has started the class, if one has.
    pub owner: Option<String>,
    pub date: Option<String>,
    pub seed: u64,
    pub events: Vec<RoomEvent>,
    pub room: Room,
}

impl StoredRoom {
    /// Only an event that changes something is kept.
    pub fn apply(&mut self, event: RoomEvent) -> Result<bool, RoomRefusal> {
        let has_changed = self.room.apply(&event)?;
        if has_changed {
            self.events.push(event);
        }
        Ok(has_changed)
    }
}

impl Database {
    /// An older database is brought up to date. One that is refused is left as it was.
    pub fn open(path: &Path) -> Result<Self, DataError> {
        create_for_owner_alone(path).map_err(|error| DataError::Unwritable(error.to_string()))?;
        let connection = Connection::open(path)?;
        connection.busy_timeout(Duration::ZERO)?;
        let number = |query| connection.query_one(query, [], |row| row.get::<_, i32>(0));
        let is_new = number("SELECT count(*) FROM sqlite_schema")? == 0;
        if !is_new && number("PRAGMA application_id")? != APPLICATION_ID {
            return Err(DataError::Foreign);
        }
        let version = number("PRAGMA user_version")?;
        if version > SCHEMA_VERSION {
            return Err(DataError::Newer);
        }
        let health: String = connection.query_row("PRAGMA quick_check", [], |row| row.get(0))?;
        if health != "ok" {
            return Err(DataError::Damaged(health.replace('\n', " ")));
        }

        connection.execute_batch(SETTINGS)?;
        connection.execute_batch("BEGIN EXCLUSIVE")?;
        if is_new {
            connection.execute_batch(VERSION_1)?;
            connection.pragma_update(None, "application_id", APPLICATION_ID)?;
            connection.execute("INSERT INTO teacher VALUES (?)", [secrets::new_key()])?;
        }
        let database = Self(connection);
        if version < SCHEMA_VERSION {
            database.migrate()?;
        }
        database.0.execute_batch("COMMIT")?;
        Ok(database)
    }

    fn migrate(&self) -> Result<(), DataError> {
        self.0.execute_batch(TO_VERSION_2)?;
        self.0
            .execute("UPDATE teacher SET staff_key = ?", [secrets::new_key()])?;
        self.0.pragma_update(None, "user_version", SCHEMA_VERSION)?;
        // Damage has to show before the commit.
        self.rooms().map(drop)
    }

    pub fn keys(&self) -> Result<Keys, DataError> {
        let keys = self
            .0
            .query_one("SELECT key, staff_key FROM teacher", [], |row| {
                Ok(Keys {
                    teacher: row.get(0)?,
                    staff: row.get(1)?,
                })
            });
        Ok(keys?)
    }

    /// The rooms are rebuilt from their events, and come from oldest to newest.
    pub fn rooms(&self) -> Result<Vec<StoredRoom>, DataError> {
        let mut stored_rooms = Vec::new();
        let mut rooms = self
            .0
            .prepare("SELECT id, code, pass, seed, owner, date FROM rooms ORDER BY id")?;
        let mut rows = rooms.query([])?;
        while let Some(row) = rows.next()? {
            let code: String = row.get(1)?;
            let seed = row.get::<_, i64>(3)?.cast_unsigned();
            stored_rooms.push(StoredRoom {
                id: row.get(0)?,
                code: RoomCode::parse(&code).ok_or_else(|| damaged("a room's code"))?,
                pass: row.get(2)?,
                owner: row.get(4)?,
                date: row.get(5)?,
                seed,
                events: Vec::new(),
                room: Room::new(seed),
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
            if stored.is_none_or(|stored| stored.apply(event) != Ok(true)) {
                return Err(damaged("the order of the events"));
            }
        }
        Ok(stored_rooms)
    }

    pub fn add_room(
        &self,
        code: RoomCode,
        owner: Option<&str>,
        date: Date,
    ) -> rusqlite::Result<StoredRoom> {
        let pass = secrets::new_pass();
        let seed = secrets::random();
        self.0.execute(
            "INSERT INTO rooms (code, pass, seed, owner, date) VALUES (?, ?, ?, ?, ?)",
            params![
                code.to_string(),
                pass,
                seed.cast_signed(),
                owner,
                date.to_string()
            ],
        )?;
        Ok(StoredRoom {
            id: self.0.last_insert_rowid(),
            code,
            pass,
            owner: owner.map(str::to_owned),
            date: Some(date.to_string()),
            seed,
            events: Vec::new(),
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
