//! A live room tracks the pages connected to a room, and builds the message for each.

use super::database::StoredRoom;
use crate::activity::class::StudentId;
use crate::formats::class::{JoinState, ServerMessage};
use std::collections::{BTreeMap, BTreeSet};

pub type ConnectionId = u64;

pub struct LiveRoom {
    pub stored: StoredRoom,
    /// Each phone's connection maps to its seat, even before the student has joined.
    phones: BTreeMap<ConnectionId, String>,
    teachers: BTreeSet<ConnectionId>,
    is_projector_stale: bool,
}

impl LiveRoom {
    pub fn new(stored: StoredRoom) -> Self {
        Self {
            stored,
            phones: BTreeMap::new(),
            teachers: BTreeSet::new(),
            is_projector_stale: false,
        }
    }

    pub fn add_phone(&mut self, connection: ConnectionId, seat: String) {
        self.phones.insert(connection, seat);
        self.note_change();
    }

    pub fn add_teacher(&mut self, connection: ConnectionId) {
        self.teachers.insert(connection);
        self.note_change();
    }

    pub fn remove(&mut self, connection: ConnectionId) {
        self.phones.remove(&connection);
        self.teachers.remove(&connection);
        self.note_change();
    }

    pub fn note_change(&mut self) {
        self.is_projector_stale = true;
    }

    pub fn seat_of(&self, connection: ConnectionId) -> Option<&str> {
        self.phones.get(&connection).map(String::as_str)
    }

    pub fn phones(&self) -> impl Iterator<Item = ConnectionId> {
        self.phones.keys().copied()
    }

    pub fn phones_in(&self, seat: &str) -> impl Iterator<Item = ConnectionId> {
        let own = self.phones.iter().filter(move |(_, own)| *own == seat);
        own.map(|(&connection, _)| connection)
    }

    pub fn teachers(&self) -> impl Iterator<Item = ConnectionId> {
        self.teachers.iter().copied()
    }

    pub fn for_phone(&self, connection: ConnectionId) -> Option<ServerMessage> {
        let room = &self.stored.room;
        let seat = self.seat_of(connection)?;
        Some(
            match room.student_in(seat).and_then(|id| room.phone_view(id)) {
                Some(view) => ServerMessage::Phone(view),
                None if room.was_removed(seat) => ServerMessage::JoinState(JoinState::AfterRemoval),
                None => ServerMessage::JoinState(JoinState::Open),
            },
        )
    }

    /// There is no update if nothing has changed since the last call, or no teacher is connected.
    pub fn take_projector_update(&mut self) -> Option<ServerMessage> {
        if !std::mem::take(&mut self.is_projector_stale) || self.teachers.is_empty() {
            return None;
        }
        let room = &self.stored.room;
        let seats = self.phones.values();
        let connected: BTreeSet<StudentId> =
            seats.filter_map(|seat| room.student_in(seat)).collect();
        Some(ServerMessage::Projector(
            room.projector_view(|id| connected.contains(&id)),
        ))
    }
}
