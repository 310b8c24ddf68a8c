//! A phone may act only as its own student, and a teacher only in their own rooms.

use super::rooms::RoomService;
use crate::activity::class::{RoomEvent, RoomRefusal};
use crate::formats::class::{ClientMessage, Denial, RoomCode};
use crate::server::authority::Authority;
use crate::server::live_room::ConnectionId;
use unicode_normalization::UnicodeNormalization;

impl RoomService {
    pub(super) fn serve_phone(
        &mut self,
        connection: ConnectionId,
        code: &RoomCode,
        request: ClientMessage,
    ) -> Result<(), Denial> {
        let live = self.rooms.get(code).ok_or(Denial::Ended)?;
        let seat = live.phones.get(&connection).ok_or(Denial::Ended)?;
        let roster = live.stored.room.roster();
        let event = match request {
            ClientMessage::Join(typed, identity) => {
                // Keyboards differ in whether an accented letter is one character or two.
                let name: String = typed.nfc().collect();
                roster
                    .joining(seat.clone(), &name, identity)
                    .map_err(Denial::ByRoom)?
            }
            ClientMessage::Act(round, action) => {
                let id = roster
                    .in_seat(seat)
                    .map_err(|_| Denial::ByRoom(RoomRefusal::NoSeat))?;
                RoomEvent::Act(id, round, action)
            }
            _ => return Err(Denial::NotYours),
        };
        let phones = match event {
            // The claim may have taken the place of another phone's.
            RoomEvent::Claim { .. } => Vec::from_iter(live.phones.keys().copied()),
            _ => live.phones_in(seat).collect(),
        };
        if self.apply(code, event)? {
            self.batch.phones.extend(phones);
        }
        Ok(())
    }

    pub(super) fn serve_teacher(
        &mut self,
        connection: ConnectionId,
        authority: &Authority,
        room: Option<&RoomCode>,
        request: ClientMessage,
    ) -> Result<(), Denial> {
        let (code, event) = match (request, room) {
            (ClientMessage::Results(code), _) => {
                return self.send_results(connection, authority, code);
            }
            (ClientMessage::End(codes), _) => return self.end_classes(authority, &codes),
            (ClientMessage::Rename(name), Some(code)) => (code, RoomEvent::Rename(name)),
            (ClientMessage::Command(slide, command), Some(code)) => {
                // A deck is dealt for those who are connected at this very moment.
                self.take_attendance(code, None);
                (code, RoomEvent::Teach(slide, command))
            }
            _ => return Err(Denial::NotYours),
        };
        self.batch.projectors.insert(code.clone());
        if self.apply(code, event)? {
            self.batch.phones.extend(self.rooms[code].phones.keys());
        }
        Ok(())
    }
}
