//! A connection's `Hello` decides which room it may enter.

use super::rooms::{RoomService, not_saved};
use crate::formats::class::{Denial, Hello, MOST_ROOMS, RoomCode, VERSION};
use crate::server::error::DataError;
use crate::server::live_room::{ConnectionId, LiveRoom};
use crate::server::secrets::{self, is_same_secret};
use std::ops::RangeInclusive;
use std::time::Instant;

/// A shorter seat could be guessed.
const SEAT_LENGTHS: RangeInclusive<usize> = 32..=64;
/// Every tap is sent to all of its seat's pages, so they are limited. A dead page counts for a few
/// seconds.
const MOST_PAGES_TO_A_SEAT: usize = 8;

impl RoomService {
    /// The pair is the newest room's code and pass.
    pub fn resume_or_open(&mut self) -> Result<(RoomCode, String), DataError> {
        if self.rooms.is_empty() {
            self.open_room()?;
        }
        let stored_rooms = self.rooms.values().map(|live| &live.stored);
        let last = stored_rooms
            .max_by_key(|stored| stored.id)
            .expect("there is a room");
        Ok((last.code.clone(), last.pass.clone()))
    }

    pub(super) fn admit(
        &mut self,
        connection: ConnectionId,
        version: u32,
        hello: Hello,
    ) -> Result<(), Denial> {
        if version != VERSION {
            return Err(Denial::OtherVersion);
        }
        let code = match hello {
            Hello::Student { room, pass, seat } => {
                self.admit_phone(connection, &room, pass.as_deref(), seat)?;
                room
            }
            Hello::Teacher { room, key } => self.admit_teacher(connection, room, &key)?,
        };
        if let Some(own) = self.sessions.get_mut(&connection) {
            own.room = Some(code);
        }
        Ok(())
    }

    fn admit_phone(
        &mut self,
        connection: ConnectionId,
        code: &RoomCode,
        pass: Option<&str>,
        seat: String,
    ) -> Result<(), Denial> {
        if !SEAT_LENGTHS.contains(&seat.len()) {
            return Err(Denial::Unreadable);
        }
        let peer = self.sessions[&connection].peer;
        let now = Instant::now();
        let live = self.rooms.get_mut(code);
        let is_known = live.as_ref().is_some_and(|live| {
            live.stored.room.student_in(&seat).is_some()
                || pass.is_some_and(|pass| is_same_secret(pass, &live.stored.pass))
        });
        // A right guess has to wait too, or a guesser could go on guessing through the wait.
        if !is_known && self.guesses.must_wait(peer, now) {
            return Err(Denial::TooManyGuesses);
        }
        let Some(live) = live else {
            self.guesses.note_wrong(peer, now);
            return Err(Denial::NoRoom);
        };
        if live.phones_in(&seat).count() == MOST_PAGES_TO_A_SEAT {
            return Err(Denial::TooManyTabs);
        }
        live.add_phone(connection, seat);
        self.batch.phones.insert(connection);
        Ok(())
    }

    fn admit_teacher(
        &mut self,
        connection: ConnectionId,
        room: Option<RoomCode>,
        key: &str,
    ) -> Result<RoomCode, Denial> {
        if !is_same_secret(key, &self.key) {
            return Err(Denial::WrongKey);
        }
        let code = match room {
            Some(code) => code,
            None if self.rooms.len() >= MOST_ROOMS => return Err(Denial::TooManyRooms),
            None => self.open_room().map_err(not_saved)?,
        };
        self.rooms
            .get_mut(&code)
            .ok_or(Denial::NoRoom)?
            .add_teacher(connection);
        self.send_join_info(connection, &code);
        Ok(code)
    }

    fn open_room(&mut self) -> rusqlite::Result<RoomCode> {
        let mut codes = std::iter::repeat_with(|| RoomCode::from_random(secrets::random()));
        let code = codes.find(|code| !self.rooms.contains_key(code));
        let stored = self
            .database
            .add_room(code.expect("there are codes to spare"))?;
        let code = stored.code.clone();
        tracing::info!(room = %code, "opened a room");
        self.rooms.insert(code.clone(), LiveRoom::new(stored));
        self.send_all_join_info();
        Ok(code)
    }
}
