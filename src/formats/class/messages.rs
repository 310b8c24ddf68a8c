//! Each message is JSON in one text frame of a WebSocket.

use super::RoomCode;
use crate::activity::class::{
    Identity, JoinState, PhoneView, Room, RoomEvent, RoomRefusal, RoundId, SlideId, StudentAction,
    TeacherCommand,
};
use serde::{Deserialize, Serialize};
use std::time::Duration;

pub const VERSION: u32 = 3;

/// A page's message may have up to this many bytes.
pub const LONGEST_MESSAGE: usize = 4096;
pub const MESSAGES_A_SECOND: u32 = 20;
pub const MOST_ROOMS: usize = 200;

/// A browser can't see a WebSocket's own pings, so the server sends pings as ordinary messages.
pub const PING_INTERVAL: Duration = Duration::from_secs(3);
/// Either end drops a connection that has been silent for this long.
pub const SILENCE_LIMIT: Duration = Duration::from_secs(8);

/// A page numbers each message, and the answer has the same number.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NumberedMessage(pub u32, pub ClientMessage);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ClientMessage {
    /// Each connection starts with this message, which carries the page's [`VERSION`].
    Hello(u32, Hello),
    Pong,
    Join(String, Identity),
    Act(RoundId, StudentAction),
    Command(SlideId, TeacherCommand),
    Rename(String),
    Results(RoomCode),
    /// This deletes the rooms.
    End(Vec<RoomCode>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Hello {
    Student {
        room: RoomCode,
        /// The pass comes from the QR code. It is too long to guess, so its holder skips the
        /// guessers' wait.
        pass: Option<String>,
        seat: String,
    },
    Teacher {
        key: String,
        #[serde(default)]
        destination: Destination,
    },
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Destination {
    #[default]
    ClassList,
    Room(RoomCode),
    /// The name may be empty, and the date is the teacher's own.
    NewRoom {
        name: String,
        date: String,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ServerMessage {
    Ping,
    /// The numbered request is stored, and its sender has already been told what it changed.
    Done(u32),
    Denied(u32, Denial),
    /// A phone gets this until its student has joined.
    JoinState(JoinState),
    Phone(PhoneView),
    TeacherAway(bool),
    JoinInfo(JoinInfo),
    /// A teacher's page keeps its own copy of the room, so it is sent each event only once.
    History {
        seed: u64,
        events: Vec<RoomEvent>,
    },
    Events(Vec<RoomEvent>),
    /// Someone who comes with the staff's key is given a key of their own here.
    ClassList {
        key: String,
        classes: Vec<ClassSummary>,
    },
    Results(RoomCode, String),
}

/// The teacher's page needs these details to invite phones to its room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct JoinInfo {
    pub room: RoomCode,
    pub pass: String,
    /// These are the site's addresses, with the one that phones most likely reach first.
    pub addresses: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ClassSummary {
    pub room: RoomCode,
    pub name: String,
    /// A room from version 1 of the database has no date.
    pub date: Option<String>,
    pub students: usize,
    /// The exit ticket has been given this many answers, of which so many are right.
    pub answers: usize,
    pub right_answers: usize,
}

impl ClassSummary {
    pub fn of(room: &Room, code: RoomCode, date: Option<String>) -> Self {
        let results = room.results();
        Self {
            room: code,
            name: room.name().to_owned(),
            date,
            students: results.len(),
            answers: results.iter().map(|own| own.answered()).sum(),
            right_answers: results.iter().filter_map(|own| own.score()).sum(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Denial {
    ByRoom(RoomRefusal),
    NoRoom,
    Ended,
    WrongKey,
    /// A student sent a teacher's request, or a teacher sent a student's.
    NotYours,
    TooManyRooms,
    TooManyGuesses,
    TooManyTabs,
    TooFast,
    TooLong,
    Unreadable,
    OtherVersion,
    NotSaved,
}

impl Denial {
    /// A denial is final if connecting again would only get the same one.
    pub fn is_final(self) -> bool {
        matches!(
            self,
            Self::NoRoom | Self::Ended | Self::WrongKey | Self::TooManyRooms | Self::OtherVersion
        )
    }
}
