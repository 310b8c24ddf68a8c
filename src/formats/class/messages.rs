//! The messages, each of which is JSON in one text frame of a WebSocket.

use super::RoomCode;
use crate::activity::class::{
    PhoneView, ProjectorView, RoomRefusal, RoundId, StudentAction, TeacherCommand,
};
use serde::{Deserialize, Serialize};
use std::time::Duration;

pub const VERSION: u32 = 2;

/// From a page, in bytes.
pub const LONGEST_MESSAGE: usize = 4096;
pub const MESSAGES_A_SECOND: u32 = 20;
pub const MOST_ROOMS: usize = 200;

/// A browser can't see a WebSocket's own pings, so these are messages like any other.
pub const PING_INTERVAL: Duration = Duration::from_secs(3);
/// After this, either end gives the connection up.
pub const SILENCE_LIMIT: Duration = Duration::from_secs(8);

/// What a page sends. It sends it again, on each new connection, until the number is answered.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NumberedMessage(pub u32, pub ClientMessage);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ClientMessage {
    /// First on each connection, with the page's [`VERSION`].
    Hello(u32, Hello),
    Pong,
    Join(String),
    Act(RoundId, StudentAction),
    Command(TeacherCommand),
    Results,
    /// Deletes the room.
    End,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Hello {
    Student {
        room: RoomCode,
        /// From the QR code. It is too long to guess, so it is let in while guessers have to wait.
        pass: Option<String>,
        seat: String,
    },
    Teacher {
        /// `None` opens a new one.
        room: Option<RoomCode>,
        key: String,
    },
}

/// What the server sends.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ServerMessage {
    Ping,
    /// The request is stored, and a phone has been sent what it led to.
    Done(u32),
    Denied(u32, Denial),
    /// For a phone that has no seat.
    JoinState(JoinState),
    Phone(PhoneView),
    JoinInfo(JoinInfo),
    Projector(ProjectorView),
    Results(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum JoinState {
    Open,
    AfterRemoval,
}

/// How phones get to a teacher's room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct JoinInfo {
    pub room: RoomCode,
    pub pass: String,
    /// Of the site, the likeliest first.
    pub addresses: Vec<String>,
    pub other_rooms: Vec<RoomCode>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Denial {
    ByRoom(RoomRefusal),
    NoRoom,
    Ended,
    WrongKey,
    /// It is the teacher's to do, or a student's.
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
    /// Whether connecting again would only get the same answer.
    pub fn is_final(self) -> bool {
        matches!(
            self,
            Self::NoRoom | Self::Ended | Self::WrongKey | Self::TooManyRooms | Self::OtherVersion
        )
    }
}
