//! A teacher's page asks the server for one room, or for the list of its classes. It keeps its own
//! copy of the room, by applying the events that the server has stored.

use crate::activity::class::{Room, RoomRefusal};
use crate::formats::class::{
    ClassSummary, Denial, Destination, Hello, JoinInfo, RoomCode, ServerMessage, TeacherAccess,
};
use crate::web::screens::Effect;
use crate::web::screens::class::exchange::{ConnectionEvent, Exchange};
use std::rc::Rc;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ServerLink {
    pub destination: Destination,
    /// The key from the link replaces the stored one only once the server has taken it.
    pub offered_key: Option<String>,
    pub exchange: Exchange,
    pub join_info: Option<JoinInfo>,
    pub room: Option<Rc<Room>>,
    pub classes: Option<Rc<[ClassSummary]>>,
}

impl ServerLink {
    pub fn new(destination: Destination, offered_key: Option<String>) -> Self {
        Self {
            destination,
            offered_key,
            ..Self::default()
        }
    }

    /// A new room has no code until the server has opened it.
    pub fn code(&self) -> Option<&RoomCode> {
        match &self.destination {
            Destination::Room(code) => Some(code),
            Destination::ClassList | Destination::NewRoom { .. } => None,
        }
    }

    pub fn key<'a>(&'a self, access: &'a TeacherAccess) -> Option<&'a String> {
        self.offered_key.as_ref().or(access.key.as_ref())
    }

    /// The screen wants a connection for as long as it has a greeting.
    pub fn hello(&self, access: &TeacherAccess) -> Option<Hello> {
        let key = self
            .key(access)
            .filter(|_| self.exchange.final_denial().is_none())?;
        Some(Hello::Teacher {
            key: key.clone(),
            destination: self.destination.clone(),
        })
    }

    pub fn hear(&mut self, event: ConnectionEvent, access: &mut TeacherAccess) -> Option<Effect> {
        match self.exchange.take_in(event) {
            Some(ServerMessage::JoinInfo(join_info)) => {
                access.key = self.offered_key.take().or(access.key.take());
                if let Some(key) = access.key.clone() {
                    access.note_classes(&key, true);
                }
                self.destination = Destination::Room(join_info.room.clone());
                self.join_info = Some(join_info);
            }
            Some(ServerMessage::ClassList { key, classes }) => {
                access.note_classes(&key, !classes.is_empty());
                if self.offered_key.take().is_some() {
                    access.key = Some(key);
                }
                self.classes = Some(classes.into());
            }
            Some(ServerMessage::History { seed, events }) => {
                self.room = Some(Room::new(seed).into());
                return self.hear(
                    ConnectionEvent::Heard(ServerMessage::Events(events)),
                    access,
                );
            }
            Some(ServerMessage::Events(events)) => {
                let room = Rc::make_mut(self.room.as_mut()?);
                for event in &events {
                    room.apply(event)
                        .expect("the server's room has taken the event");
                }
            }
            Some(ServerMessage::Results(_, csv)) => return Some(download(csv)),
            _ => {}
        }
        // The other window was quicker, and the screen already shows what came of that.
        if self.exchange.denial() == Some(Denial::ByRoom(RoomRefusal::TooLate)) {
            self.exchange.move_on();
        }
        None
    }
}

pub fn download(results: String) -> Effect {
    Effect::Download {
        name: "card-trick-class.csv",
        text: results,
    }
}
