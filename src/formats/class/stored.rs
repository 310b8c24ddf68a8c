//! These secrets let a teacher back into their rooms, and a student back into their seat.

use super::RoomCode;
use crate::formats::stored::Stored;

const SEATS: &str = "class.seats";
pub const STORED_LISTS: [&str; 1] = [SEATS];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TeacherAccess {
    pub key: Option<String>,
    /// The teacher picked this address for the phones.
    pub address: Option<String>,
}

impl Stored {
    pub fn teacher_access(&self) -> TeacherAccess {
        TeacherAccess {
            key: self.get("class.key").map(str::to_owned),
            address: self.get("class.address").map(str::to_owned),
        }
    }

    pub fn set_teacher_access(&mut self, access: &TeacherAccess) {
        self.set("class.key", access.key.as_ref());
        self.set("class.address", access.address.as_ref());
    }

    /// The room that was joined last comes last.
    pub fn seats(&self) -> Vec<(RoomCode, String)> {
        let read = |item: &str| {
            let (room, seat) = item.split_once(':')?;
            Some((RoomCode::parse(room)?, seat.to_owned()))
        };
        self.list(SEATS).filter_map(read).collect()
    }

    pub fn set_seats(&mut self, seats: &[(RoomCode, String)]) {
        let items = seats.iter().map(|(room, seat)| format!("{room}:{seat}"));
        self.set_list(SEATS, items.collect());
    }
}
