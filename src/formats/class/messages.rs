//! Each message is JSON in one text frame of a WebSocket.

use super::RoomCode;
use crate::activity::class::{
    PhoneView, ProjectorView, RoomRefusal, RoundId, StudentAction, TeacherCommand,
};
use serde::{Deserialize, Serialize};
use std::time::Duration;

pub const VERSION: u32 = 2;

/// A page's message may have up to this many bytes.
pub const LONGEST_MESSAGE: usize = 4096;
pub const MESSAGES_A_SECOND: u32 = 20;
pub const MOST_ROOMS: usize = 200;

/// A browser can't see a WebSocket's own pings, so the server sends pings as ordinary messages.
pub const PING_INTERVAL: Duration = Duration::from_secs(3);
/// Either end drops a connection that has been silent for this long.
pub const SILENCE_LIMIT: Duration = Duration::from_secs(8);

/// A page numbers each message, and resends it on every new connection until that number is
/// answered.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NumberedMessage(pub u32, pub ClientMessage);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ClientMessage {
    /// Each connection starts with this message, which carries the page's [`VERSION`].
    Hello(u32, Hello),
    Pong,
    Join(String),
    Act(RoundId, StudentAction),
    Command(TeacherCommand),
    Results,
    /// This deletes the room.
    End,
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
        /// Without a code, the server opens a new room.
        room: Option<RoomCode>,
        key: String,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ServerMessage {
    Ping,
    /// The numbered request is stored, and a phone has already been sent its new view.
    Done(u32),
    Denied(u32, Denial),
    /// A phone gets this until its student has joined.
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

/// The teacher's page needs these details to invite phones to its room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct JoinInfo {
    pub room: RoomCode,
    pub pass: String,
    /// These are the site's addresses, with the one that phones most likely reach first.
    pub addresses: Vec<String>,
    pub other_rooms: Vec<RoomCode>,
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
