//! A live room tracks the pages connected to a room, and builds the message for each.

use super::database::StoredRoom;
use super::presence::Presence;
use crate::activity::class::{Attendance, RoomEvent, StudentId};
use crate::formats::class::ServerMessage;
use std::collections::{BTreeMap, BTreeSet};
use std::time::Instant;

pub type ConnectionId = u64;

pub struct LiveRoom {
    pub stored: StoredRoom,
    /// Each phone's connection maps to its seat, even before the student has joined.
    pub phones: BTreeMap<ConnectionId, String>,
    pub teachers: BTreeSet<ConnectionId>,
    pub is_teacher_away: bool,
    /// The teachers have been sent this many of the room's events.
    events_sent: usize,
    students_presence: BTreeMap<StudentId, Presence>,
    teachers_presence: Presence,
}

impl LiveRoom {
    pub fn new(stored: StoredRoom) -> Self {
        Self {
            events_sent: stored.events.len(),
            stored,
            phones: BTreeMap::new(),
            teachers: BTreeSet::new(),
            is_teacher_away: false,
            students_presence: BTreeMap::new(),
            teachers_presence: Presence::default(),
        }
    }

    pub fn connections(&self) -> impl Iterator<Item = ConnectionId> {
        self.phones.keys().chain(&self.teachers).copied()
    }

    pub fn phones_in(&self, seat: &str) -> impl Iterator<Item = ConnectionId> {
        let own = self.phones.iter().filter(move |(_, own)| *own == seat);
        own.map(|(&connection, _)| connection)
    }

    pub fn for_phone(&self, connection: ConnectionId) -> Option<ServerMessage> {
        let room = &self.stored.room;
        Some(match room.roster().in_seat(self.phones.get(&connection)?) {
            Ok(id) => ServerMessage::Phone(room.phone_view(id)?),
            Err(join_state) => ServerMessage::JoinState(join_state),
        })
    }

    pub fn take_unsent_events(&mut self) -> Vec<RoomEvent> {
        let sent = std::mem::replace(&mut self.events_sent, self.stored.events.len());
        self.stored.events[sent..].to_vec()
    }

    /// Each pair is a student whom the room has wrong, and whether they are present. With no time
    /// given, nobody has any grace.
    pub fn changes_of_presence(&mut self, now: Option<Instant>) -> Vec<(StudentId, bool)> {
        let roster = self.stored.room.roster();
        let seated = self
            .phones
            .values()
            .filter_map(|seat| roster.in_seat(seat).ok());
        let connected: BTreeSet<StudentId> = seated.collect();
        let mut changes = Vec::new();
        for (id, student) in roster.all() {
            let is_connected = connected.contains(&id);
            let presence = self.students_presence.entry(id).or_default();
            let is_present = now.map_or(Some(is_connected), |now| presence.look(is_connected, now));
            let was_present = student.attendance == Attendance::Present;
            changes.extend(
                is_present
                    .filter(|&own| own != was_present)
                    .map(|own| (id, own)),
            );
        }
        changes
    }

    /// The result says whether `is_teacher_away` has changed.
    pub fn look_for_teacher(&mut self, now: Instant) -> bool {
        let is_present = self.teachers_presence.look(!self.teachers.is_empty(), now);
        let is_away = is_present.map_or(self.is_teacher_away, |is_present| !is_present);
        std::mem::replace(&mut self.is_teacher_away, is_away) != is_away
    }
}
