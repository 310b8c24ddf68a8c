//! These secrets let a teacher back into their rooms, and a student back into their seat.

use super::RoomCode;
use crate::formats::stored::Stored;

const SEATS: &str = "class.seats";
const PERSONAL_KEYS: &str = "class.keys";
pub const STORED_LISTS: [&str; 2] = [SEATS, PERSONAL_KEYS];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TeacherAccess {
    pub key: Option<String>,
    /// Each of these has classes, which opening another link must not cut off.
    pub personal_keys: Vec<String>,
    /// The teacher picked this address for the phones.
    pub address: Option<String>,
}

impl TeacherAccess {
    /// The key to every room is no personal key, and the server prints it again at each start.
    pub fn note_classes(&mut self, key: &str, has_classes: bool) {
        if !has_classes {
            self.personal_keys.retain(|own| own != key);
        } else if key.contains('-') && !self.personal_keys.iter().any(|own| own == key) {
            self.personal_keys.push(key.to_owned());
        }
    }

    pub fn other_keys(&self) -> impl Iterator<Item = &String> {
        let keys = self.personal_keys.iter();
        keys.filter(|&own| Some(own) != self.key.as_ref())
    }
}

impl Stored {
    pub fn teacher_access(&self) -> TeacherAccess {
        TeacherAccess {
            key: self.get("class.key").map(str::to_owned),
            personal_keys: self.list(PERSONAL_KEYS).map(str::to_owned).collect(),
            address: self.get("class.address").map(str::to_owned),
        }
    }

    pub fn set_teacher_access(&mut self, access: &TeacherAccess) {
        self.set("class.key", access.key.as_ref());
        self.set_list(PERSONAL_KEYS, access.personal_keys.clone());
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
