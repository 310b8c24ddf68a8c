//! A teacher starts, lists, exports and ends the classes that their key covers.

use super::rooms::{Role, RoomService, not_saved};
use crate::activity::class::{RoomEvent, tidied_name};
use crate::formats::class::{
    ClassSummary, Denial, MOST_ROOMS, RoomCode, ServerMessage, results_csv,
};
use crate::server::authority::Authority;
use crate::server::database::StoredRoom;
use crate::server::error::DataError;
use crate::server::live_room::{ConnectionId, LiveRoom};
use crate::server::secrets;
use std::cmp::Reverse;
use std::time::SystemTime;
use time::{Date, OffsetDateTime};

impl RoomService {
    /// The pair is the code and the pass of the newest room that no member of staff has started.
    pub fn resume_or_open(&mut self) -> Result<(RoomCode, String), DataError> {
        let stored_rooms = self.rooms.values().map(|live| &live.stored);
        let own = stored_rooms.filter(|stored| stored.owner.is_none());
        let code = match own.max_by_key(|stored| stored.id) {
            Some(stored) => stored.code.clone(),
            None => {
                let since_1970 = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
                self.open_room(None, (OffsetDateTime::UNIX_EPOCH + since_1970).date())?
            }
        };
        let pass = self.rooms[&code].stored.pass.clone();
        Ok((code, pass))
    }

    /// Another teacher's room is refused just as one that doesn't exist.
    pub(super) fn own_room(
        &mut self,
        authority: &Authority,
        code: &RoomCode,
    ) -> Result<&mut LiveRoom, Denial> {
        let live = self.rooms.get_mut(code);
        live.filter(|live| authority.covers(live.stored.owner.as_deref()))
            .ok_or(Denial::NoRoom)
    }

    pub(super) fn start_class(
        &mut self,
        authority: &Authority,
        name: String,
        date: Date,
    ) -> Result<RoomCode, Denial> {
        if self.rooms.len() >= MOST_ROOMS {
            return Err(Denial::TooManyRooms);
        }
        let code = self.open_room(authority.owner(), date).map_err(not_saved)?;
        if tidied_name(&name).is_ok() {
            self.apply(&code, RoomEvent::Rename(name))?;
        }
        self.send_all_class_lists();
        Ok(code)
    }

    fn open_room(&mut self, owner: Option<&str>, date: Date) -> rusqlite::Result<RoomCode> {
        let mut codes = std::iter::repeat_with(|| RoomCode::from_random(secrets::random()));
        let code = codes.find(|code| !self.rooms.contains_key(code));
        let code = code.expect("there are codes to spare");
        let stored = self.database.add_room(code.clone(), owner, date)?;
        tracing::info!(room = %code, "opened a room");
        self.rooms.insert(code.clone(), LiveRoom::new(stored));
        Ok(code)
    }

    pub(super) fn send_results(
        &mut self,
        connection: ConnectionId,
        authority: &Authority,
        code: RoomCode,
    ) -> Result<(), Denial> {
        self.commit();
        let csv = results_csv(&self.own_room(authority, &code)?.stored.room.results());
        self.send(connection, ServerMessage::Results(code, csv));
        Ok(())
    }

    /// A class that is already gone, or is another's, is passed over.
    pub(super) fn end_classes(
        &mut self,
        authority: &Authority,
        codes: &[RoomCode],
    ) -> Result<(), Denial> {
        self.commit();
        for code in codes {
            let Ok(live) = self.own_room(authority, code) else {
                continue;
            };
            let id = live.stored.id;
            let connections = Vec::from_iter(live.connections());
            self.database.delete_room(id).map_err(not_saved)?;
            tracing::info!(room = %code, "ended the class, and deleted its names and answers");
            for connection in connections {
                self.reject(connection, ServerMessage::Denied(0, Denial::Ended));
            }
            self.rooms.remove(code);
        }
        self.send_all_class_lists();
        Ok(())
    }

    pub(super) fn send_class_list(&mut self, connection: ConnectionId, authority: &Authority) {
        self.commit();
        let stored_rooms = self.rooms.values().map(|live| &live.stored);
        let mut own =
            Vec::from_iter(stored_rooms.filter(|own| authority.covers(own.owner.as_deref())));
        own.sort_by_key(|stored| Reverse(stored.id));
        let list = ServerMessage::ClassList {
            key: self.keys.key_of(authority),
            classes: own.into_iter().map(summary).collect(),
        };
        self.send(connection, list);
    }

    fn send_all_class_lists(&mut self) {
        let readers = self
            .sessions
            .iter()
            .filter_map(|(&connection, own)| match &own.role {
                Some(Role::Teacher(authority, None)) => Some((connection, authority.clone())),
                _ => None,
            });
        for (connection, authority) in Vec::from_iter(readers) {
            self.send_class_list(connection, &authority);
        }
    }
}

fn summary(stored: &StoredRoom) -> ClassSummary {
    ClassSummary::of(&stored.room, stored.code.clone(), stored.date.clone())
}
