//! These messages say why something that a person tried in a class didn't count.

use crate::activity::class::{CODE_DIGITS, CodeError, LONGEST_NAME, MOST_STUDENTS, RoomRefusal};
use crate::formats::class::{Denial, LONGEST_MESSAGE, MESSAGES_A_SECOND, MOST_ROOMS};
use crate::text::{Message, message};
use crate::trick::Position;

impl From<Denial> for Message {
    fn from(denial: Denial) -> Self {
        match denial {
            Denial::ByRoom(RoomRefusal::NoName) => message!("denied-no-name"),
            Denial::ByRoom(RoomRefusal::NameTooLong) => {
                message!("denied-long-name", most = LONGEST_NAME)
            }
            Denial::ByRoom(RoomRefusal::NameTaken) => message!("denied-name-taken"),
            Denial::ByRoom(RoomRefusal::Locked) => message!("denied-locked"),
            Denial::ByRoom(RoomRefusal::Full) => message!("denied-full", most = MOST_STUDENTS),
            Denial::ByRoom(RoomRefusal::NoSeat) => message!("class-removed"),
            Denial::ByRoom(RoomRefusal::TooLate) => message!("denied-late"),
            Denial::ByRoom(RoomRefusal::OffTheTrail(next)) => {
                message!("denied-off-trail", position = Position::new(next as u16))
            }
            Denial::ByRoom(RoomRefusal::Invalid) | Denial::Unreadable => {
                message!("denied-unreadable")
            }
            Denial::NoRoom => message!("denied-no-room"),
            Denial::Ended => message!("denied-ended"),
            Denial::WrongKey => message!("denied-key"),
            Denial::NotYours => message!("denied-not-yours"),
            Denial::TooManyRooms => message!("denied-rooms", most = MOST_ROOMS),
            Denial::TooManyGuesses => message!("denied-guesses"),
            Denial::TooManyTabs => message!("denied-tabs"),
            Denial::TooFast => message!("denied-fast", most = MESSAGES_A_SECOND as usize),
            Denial::TooLong => message!("denied-long", most = LONGEST_MESSAGE / 1024),
            Denial::OtherVersion => message!("denied-version"),
            Denial::NotSaved => message!("denied-not-saved"),
        }
    }
}

impl From<CodeError> for Message {
    fn from(error: CodeError) -> Self {
        match error {
            CodeError::NotDigits => message!("hands-not-digits", digits = CODE_DIGITS),
            CodeError::Unknown => message!("hands-unknown-code"),
        }
    }
}
