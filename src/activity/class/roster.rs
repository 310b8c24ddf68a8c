use super::{RoomRefusal, StudentId};
use std::collections::BTreeMap;

/// A name's length is counted in characters.
pub const LONGEST_NAME: usize = 40;
pub const MOST_STUDENTS: usize = 1000;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Roster {
    /// A removed student loses their name here, but stays in `seats`.
    names: BTreeMap<StudentId, String>,
    seats: BTreeMap<String, StudentId>,
    joined: usize,
}

impl Roster {
    pub fn count(&self) -> usize {
        self.names.len()
    }

    pub fn ids(&self) -> impl Iterator<Item = StudentId> {
        self.names.keys().copied()
    }

    pub fn names(&self) -> impl Iterator<Item = (StudentId, &str)> {
        self.names.iter().map(|(&id, name)| (id, name.as_str()))
    }

    pub fn name(&self, id: StudentId) -> Option<&str> {
        self.names.get(&id).map(String::as_str)
    }

    pub fn in_seat(&self, seat: &str) -> Option<StudentId> {
        let id = self.seats.get(seat).copied();
        id.filter(|id| self.names.contains_key(id))
    }

    pub fn was_removed(&self, seat: &str) -> bool {
        self.seats.contains_key(seat) && self.in_seat(seat).is_none()
    }

    pub fn add(&mut self, seat: &str, typed: &str) -> Result<StudentId, RoomRefusal> {
        if self.count() == MOST_STUDENTS {
            return Err(RoomRefusal::Full);
        }
        let name = self.made_unique(tidied(typed)?);
        let id = self.joined;
        self.joined += 1;
        self.names.insert(id, name);
        self.seats.insert(seat.to_owned(), id);
        Ok(id)
    }

    /// The result is `false` if the student wasn't in the room.
    pub fn remove(&mut self, id: StudentId) -> bool {
        self.names.remove(&id).is_some()
    }

    /// The second Sam is "Sam (2)".
    fn made_unique(&self, name: String) -> String {
        let taken: std::collections::BTreeSet<_> =
            self.names.values().map(|own| comparison_key(own)).collect();
        let numbered = (2..).map(|number| format!("{name} ({number})"));
        let mut candidates = std::iter::once(name.clone()).chain(numbered);
        let free = candidates.find(|candidate| !taken.contains(&comparison_key(candidate)));
        free.expect("the numbers don't run out")
    }
}

fn tidied(typed: &str) -> Result<String, RoomRefusal> {
    // These characters would reverse the text beside the name.
    let sets_direction = |sign| matches!(sign, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    let plain = typed
        .replace(char::is_control, " ")
        .replace(sets_direction, "");
    let name = plain.split_whitespace().collect::<Vec<_>>().join(" ");
    if comparison_key(&name).trim().is_empty() {
        Err(RoomRefusal::NoName)
    } else if name.chars().count() > LONGEST_NAME {
        Err(RoomRefusal::NameTooLong)
    } else {
        Ok(name)
    }
}

/// Names that look the same to a reader get the same key.
fn comparison_key(name: &str) -> String {
    let is_invisible = |sign| {
        matches!(
            sign,
            '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{3164}' | '\u{FEFF}'
        )
    };
    name.replace(is_invisible, "").to_lowercase()
}
