//! With each tick, the pages are told what has changed without their asking.

use super::rooms::RoomService;
use crate::activity::class::RoomEvent;
use crate::formats::class::{JoinInfo, RoomCode, ServerMessage};
use crate::server::live_room::ConnectionId;
use std::time::Instant;

/// The rooms take turns, so that no tick keeps the phones waiting.
const TICKS_BETWEEN_ROLL_CALLS: u64 = 3;
/// The machine may join another network at any time.
const TICKS_BETWEEN_ADDRESS_CHECKS: u64 = 25;

impl RoomService {
    pub(super) fn tick(&mut self, tick: u64, now: Instant) {
        let in_use = self
            .rooms
            .iter()
            .filter(|(_, live)| live.connections().next().is_some());
        let in_use = Vec::from_iter(in_use.map(|(code, _)| code.clone()));
        for (turn, code) in (tick..).zip(&in_use) {
            if turn.is_multiple_of(TICKS_BETWEEN_ROLL_CALLS) {
                self.take_attendance(code, Some(now));
                self.look_for_teacher(code, now);
            }
        }
        if tick.is_multiple_of(TICKS_BETWEEN_ADDRESS_CHECKS) {
            self.check_addresses(&in_use);
        }
        self.batch.projectors.extend(in_use);
    }

    pub(super) fn take_attendance(&mut self, code: &RoomCode, now: Option<Instant>) {
        let Some(live) = self.rooms.get_mut(code) else {
            return;
        };
        let mut returned = Vec::new();
        for (id, is_present) in live.changes_of_presence(now) {
            if self.apply(code, RoomEvent::Presence(id, is_present)) == Ok(true) && is_present {
                returned.push(id);
            }
        }
        // Whoever is back may have been dealt into the hunt.
        if !returned.is_empty() {
            let live = &self.rooms[code];
            let roster = live.stored.room.roster();
            let has_returned =
                |seat: &str| roster.in_seat(seat).is_ok_and(|id| returned.contains(&id));
            let phones = live.phones.iter().filter(|(_, seat)| has_returned(seat));
            self.batch
                .phones
                .extend(phones.map(|(&connection, _)| connection));
        }
    }

    fn look_for_teacher(&mut self, code: &RoomCode, now: Instant) {
        if let Some(live) = self.rooms.get_mut(code)
            && live.look_for_teacher(now)
        {
            let news = ServerMessage::TeacherAway(live.is_teacher_away);
            for phone in Vec::from_iter(live.phones.keys().copied()) {
                self.send(phone, news.clone());
            }
        }
    }

    fn check_addresses(&mut self, codes: &[RoomCode]) {
        let addresses = self.addresses.for_phones();
        if addresses != self.known_addresses {
            self.known_addresses = addresses;
            for code in codes {
                for teacher in self.rooms[code].teachers.clone() {
                    self.send_join_info(teacher, code);
                }
            }
        }
    }

    /// Only a commit calls this, so that no teacher hears of an event that isn't stored.
    pub(super) fn send_events(&mut self, code: &RoomCode) {
        let Some(live) = self.rooms.get_mut(code) else {
            return;
        };
        let events = live.take_unsent_events();
        if !events.is_empty() {
            for teacher in live.teachers.clone() {
                self.send(teacher, ServerMessage::Events(events.clone()));
            }
        }
    }

    pub(super) fn send_join_info(&mut self, teacher: ConnectionId, code: &RoomCode) {
        let join_info = JoinInfo {
            room: code.clone(),
            pass: self.rooms[code].stored.pass.clone(),
            addresses: self.known_addresses.clone(),
        };
        self.send(teacher, ServerMessage::JoinInfo(join_info));
    }
}
