//! A student's seat, and what the server last told them.

use crate::activity::class::{PhoneView, StudentAction};
use crate::formats::class::{Hello, JoinState, RoomCode, ServerMessage};
use crate::formats::link::JoinRoute;
use crate::web::screens::class::line::{Line, LineEvent};

const MOST_SEATS: usize = 10;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct JoinScreen {
    pub(super) route: JoinRoute,
    /// A secret for each room that this device has been to.
    pub(super) seats: Vec<(RoomCode, String)>,
    pub line: Line,
    pub place: Option<Place>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Place {
    Outside(JoinState),
    Seated(PhoneView),
}

pub enum Action {
    Enter(RoomCode),
    /// Unless this room has one already.
    OfferSeat(String),
    Join(String),
    Act(StudentAction),
    Line(LineEvent),
}

impl JoinScreen {
    pub fn room(&self) -> Option<&RoomCode> {
        self.route.room.as_ref()
    }

    pub fn last_room(&self) -> Option<&RoomCode> {
        self.seats.last().map(|(room, _)| room)
    }

    pub fn hello(&self) -> Option<Hello> {
        let (room, seat) = self
            .seats
            .iter()
            .find(|(room, _)| Some(room) == self.room())?;
        Some(Hello::Student {
            room: room.clone(),
            pass: self.route.pass.clone(),
            seat: seat.clone(),
        })
    }

    pub(super) fn take_seat(&mut self, seat: String) {
        if self.hello().is_none()
            && let Some(room) = self.room()
        {
            self.seats.push((room.clone(), seat));
        }
        if self.seats.len() > MOST_SEATS {
            self.seats.remove(0);
        }
    }

    pub(super) fn hear(&mut self, event: LineEvent) {
        let place = match self.line.take_in(event) {
            Some(ServerMessage::JoinState(join_state)) => Place::Outside(join_state),
            Some(ServerMessage::Phone(view)) => Place::Seated(view),
            _ => return,
        };
        if self.place.as_ref() != Some(&place) {
            self.line.move_on();
            self.place = Some(place);
        }
    }
}
