//! A student's phone has its seat, and whatever the server last told it.

use crate::activity::class::{PhoneView, StudentAction};
use crate::formats::class::{ClientMessage, Hello, JoinRoute, JoinState, RoomCode, ServerMessage};
use crate::web::screens::Effect;
use crate::web::screens::class::exchange::{ConnectionEvent, Exchange};

const MOST_SEATS: usize = 10;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct JoinScreen {
    pub route: JoinRoute,
    /// The device has a secret for each room that it has been to.
    pub seats: Vec<(RoomCode, String)>,
    pub exchange: Exchange,
    pub seating: Option<Seating>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Seating {
    Outside(JoinState),
    Seated(PhoneView),
}

pub enum Action {
    Enter(RoomCode),
    /// The secret is ignored if this room has a seat already.
    OfferSeat(String),
    Join(String),
    Act(StudentAction),
    Hear(ConnectionEvent),
}

impl JoinScreen {
    pub fn open(&mut self, route: JoinRoute) {
        // The same link keeps its connection, which won't say again what it has said.
        if route != self.route {
            self.route = route;
            self.exchange = Exchange::default();
            self.seating = None;
        }
    }

    pub fn update(&mut self, action: Action) -> Vec<Effect> {
        match action {
            Action::Enter(room) => self.route.room = Some(room),
            Action::OfferSeat(seat) => self.take_seat(seat),
            Action::Join(name) => self.exchange.ask(ClientMessage::Join(name)),
            Action::Act(act) => {
                if let Some(Seating::Seated(view)) = &self.seating {
                    self.exchange.ask(ClientMessage::Act(view.round, act));
                }
            }
            Action::Hear(event) => self.hear(event),
        }
        self.exchange.send_what_is_new()
    }

    pub fn room(&self) -> Option<&RoomCode> {
        self.route.room.as_ref()
    }

    pub fn last_room(&self) -> Option<&RoomCode> {
        self.seats.last().map(|(room, _)| room)
    }

    pub fn needs_seat(&self) -> bool {
        self.room().is_some() && self.seat().is_none()
    }

    /// The phone wants a connection for as long as it has a greeting.
    pub fn hello(&self) -> Option<Hello> {
        if self.exchange.final_denial().is_some() {
            return None;
        }
        Some(Hello::Student {
            room: self.room()?.clone(),
            pass: self.route.pass.clone(),
            seat: self.seat()?.clone(),
        })
    }

    fn seat(&self) -> Option<&String> {
        let room = self.room()?;
        let (_, seat) = self.seats.iter().find(|(known, _)| known == room)?;
        Some(seat)
    }

    fn take_seat(&mut self, seat: String) {
        if self.seat().is_none()
            && let Some(room) = self.room()
        {
            self.seats.push((room.clone(), seat));
        }
        if self.seats.len() > MOST_SEATS {
            self.seats.remove(0);
        }
    }

    fn hear(&mut self, event: ConnectionEvent) {
        let seating = match self.exchange.take_in(event) {
            Some(ServerMessage::JoinState(door)) => Seating::Outside(door),
            Some(ServerMessage::Phone(view)) => Seating::Seated(view),
            _ => return,
        };
        if self.seating.as_ref() != Some(&seating) {
            self.exchange.move_on();
            self.seating = Some(seating);
        }
    }
}
