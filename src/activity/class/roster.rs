//! The roster has everyone who has ever joined. A seat belongs to a person, and may move to
//! another phone.

use super::names::{TakenNames, comparison_key, tidied_name};
use super::{RoomEvent, RoomRefusal, StudentId};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

pub const MOST_STUDENTS: usize = 1000;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Roster {
    students: Vec<Student>,
    /// A seat stays here when its student has moved on from it.
    seats: BTreeMap<String, StudentId>,
    /// Each of these seats asks to be that student's.
    claims: BTreeMap<StudentId, String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Student {
    pub name: String,
    pub attendance: Attendance,
    seat: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attendance {
    Present,
    Absent,
    /// The teacher has taken the absent student off the lists, until their phone comes back.
    Cleared,
    Removed,
}

impl Attendance {
    pub fn is_listed(self) -> bool {
        matches!(self, Self::Present | Self::Absent)
    }
}

/// A phone says this about a name that someone in the room has already.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Identity {
    NotAsked,
    SamePerson,
    AnotherPerson,
}

/// A phone is in one of these states while it is no student's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum JoinState {
    Open,
    AwaitingTeacher,
    MovedAway,
    Removed,
}

impl Roster {
    pub fn get(&self, id: StudentId) -> Option<&Student> {
        self.students.get(id)
    }

    pub fn all(&self) -> impl Iterator<Item = (StudentId, &Student)> {
        self.students.iter().enumerate()
    }

    pub fn listed(&self) -> impl Iterator<Item = (StudentId, &Student)> {
        self.all().filter(|(_, own)| own.attendance.is_listed())
    }

    pub fn with(&self, attendance: Attendance) -> impl Iterator<Item = StudentId> {
        let students = self
            .all()
            .filter(move |(_, own)| own.attendance == attendance);
        students.map(|(id, _)| id)
    }

    pub fn present(&self) -> impl Iterator<Item = StudentId> {
        self.with(Attendance::Present)
    }

    pub fn attendance(&self, id: StudentId) -> Option<Attendance> {
        Some(self.get(id)?.attendance)
    }

    pub fn claimed(&self) -> impl Iterator<Item = StudentId> {
        self.claims.keys().copied()
    }

    pub fn in_seat(&self, seat: &str) -> Result<StudentId, JoinState> {
        let holder = self.seats.get(seat).map(|&id| (id, &self.students[id]));
        match holder {
            Some((id, own)) if own.seat == seat && own.attendance != Attendance::Removed => Ok(id),
            _ if self.claims.values().any(|own| own == seat) => Err(JoinState::AwaitingTeacher),
            Some((_, own)) if own.seat == seat => Err(JoinState::Removed),
            Some(_) => Err(JoinState::MovedAway),
            None => Err(JoinState::Open),
        }
    }

    /// The event seats a new student under the typed name, or claims the seat that has that name.
    pub fn joining(
        &self,
        seat: String,
        typed: &str,
        identity: Identity,
    ) -> Result<RoomEvent, RoomRefusal> {
        let name = tidied_name(typed)?;
        let key = comparison_key(&name);
        let mut namesakes = self
            .all()
            .filter(|(_, own)| comparison_key(&own.name) == key);
        match (namesakes.next(), identity) {
            (Some(_), Identity::NotAsked) if self.in_seat(&seat).is_err() => {
                Err(RoomRefusal::NameTaken)
            }
            (Some((student, _)), Identity::SamePerson) => Ok(RoomEvent::Claim { seat, student }),
            _ => {
                let name = TakenNames::of(self.all().map(|(_, own)| own.name.as_str())).take(&name);
                Ok(RoomEvent::Seat { seat, name })
            }
        }
    }

    pub(super) fn add(&mut self, seat: &str, name: String) -> Result<StudentId, RoomRefusal> {
        if self.listed().count() >= MOST_STUDENTS {
            return Err(RoomRefusal::Full);
        }
        let id = self.students.len();
        self.claims.retain(|_, own| own != seat);
        self.seats.insert(seat.to_owned(), id);
        self.students.push(Student {
            name,
            attendance: Attendance::Present,
            seat: seat.to_owned(),
        });
        Ok(id)
    }

    /// The result is `false` if nothing has changed.
    pub(super) fn set_attendance(&mut self, id: StudentId, attendance: Attendance) -> bool {
        let student = self.students.get_mut(id);
        student.is_some_and(|own| std::mem::replace(&mut own.attendance, attendance) != attendance)
    }

    /// A seat has one claim at a time, and so has a student.
    pub(super) fn claim(&mut self, seat: &str, id: StudentId) -> Result<bool, RoomRefusal> {
        self.get(id).ok_or(RoomRefusal::Invalid)?;
        if self.in_seat(seat).is_ok() || self.claims.get(&id).is_some_and(|own| own == seat) {
            return Ok(false);
        }
        self.claims.retain(|_, own| own != seat);
        self.claims.insert(id, seat.to_owned());
        Ok(true)
    }

    /// The result is `false` if nobody claims the student's seat.
    pub(super) fn answer_claim(&mut self, id: StudentId, is_granted: bool) -> bool {
        let Some(seat) = self.claims.remove(&id) else {
            return false;
        };
        if is_granted {
            self.seats.insert(seat.clone(), id);
            self.students[id].seat = seat;
            self.students[id].attendance = Attendance::Present;
        }
        true
    }
}
