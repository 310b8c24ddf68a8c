//! A connection's `Hello` decides which room it may enter.

use super::rooms::{Role, RoomService};
use crate::formats::class::{Denial, Destination, Hello, RoomCode, ServerMessage, VERSION};
use crate::formats::date::read_date;
use crate::server::live_room::ConnectionId;
use crate::server::secrets::is_same_secret;
use std::ops::RangeInclusive;
use std::time::Instant;

/// A shorter seat could be guessed.
const SEAT_LENGTHS: RangeInclusive<usize> = 32..=64;
/// Every tap is sent to all of its seat's pages, so they are limited. A dead page counts for a few
/// seconds.
const MOST_PAGES_TO_A_SEAT: usize = 8;

impl RoomService {
    pub(super) fn admit(
        &mut self,
        connection: ConnectionId,
        version: u32,
        hello: Hello,
    ) -> Result<(), Denial> {
        if version != VERSION {
            return Err(Denial::OtherVersion);
        }
        let role = match hello {
            Hello::Student { room, pass, seat } => {
                self.admit_phone(connection, &room, pass.as_deref(), seat)?;
                Role::Phone(room)
            }
            Hello::Teacher { key, destination } => {
                self.admit_teacher(connection, &key, destination)?
            }
        };
        if let Some(own) = self.sessions.get_mut(&connection) {
            own.role = Some(role);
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
            live.stored.room.roster().in_seat(&seat).is_ok()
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
        live.phones.insert(connection, seat);
        let news = ServerMessage::TeacherAway(live.is_teacher_away);
        self.send(connection, news);
        self.batch.phones.insert(connection);
        Ok(())
    }

    fn admit_teacher(
        &mut self,
        connection: ConnectionId,
        key: &str,
        destination: Destination,
    ) -> Result<Role, Denial> {
        let authority = self.keys.authority(key).ok_or(Denial::WrongKey)?;
        let code = match destination {
            Destination::ClassList => {
                self.send_class_list(connection, &authority);
                return Ok(Role::Teacher(authority, None));
            }
            Destination::Room(code) => code,
            Destination::NewRoom { name, date } => self.start_class(
                &authority,
                name,
                read_date(&date).ok_or(Denial::Unreadable)?,
            )?,
        };
        // The history has to be stored, and to end where the room's other teachers stand.
        self.batch.projectors.insert(code.clone());
        self.commit();
        let live = self.own_room(&authority, &code)?;
        live.teachers.insert(connection);
        let history = ServerMessage::History {
            seed: live.stored.seed,
            events: live.stored.events.clone(),
        };
        self.send_join_info(connection, &code);
        self.send(connection, history);
        Ok(Role::Teacher(authority, Some(code)))
    }
}
