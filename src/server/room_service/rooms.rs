//! The room service takes every connection's requests in turn, stores their changes, and answers.

use super::batch::Batch;
use crate::activity::class::{RoomEvent, RoomRefusal};
use crate::formats::class::{
    ClientMessage, Denial, JoinInfo, NumberedMessage, RoomCode, ServerMessage, results_csv,
};
use crate::server::addresses::Addresses;
use crate::server::database::Database;
use crate::server::error::DataError;
use crate::server::live_room::{ConnectionId, LiveRoom};
use crate::server::rate_limit::GuessLimiter;
use std::collections::{BTreeMap, HashMap};
use std::net::IpAddr;
use std::time::Duration;
use tokio::sync::mpsc::{Receiver, Sender};

/// A projector is updated at most this often, which keeps its traffic linear in the class's size.
const PROJECTOR_INTERVAL: Duration = Duration::from_millis(80);
/// The machine may join another network at any time.
const TICKS_BETWEEN_ADDRESS_CHECKS: u64 = 50;
const LARGEST_BATCH: usize = 1024;

pub enum RoomRequest {
    Connected {
        connection: ConnectionId,
        peer: IpAddr,
        outbox: Sender<ServerMessage>,
    },
    Message(ConnectionId, NumberedMessage),
    Disconnected(ConnectionId),
    Tick(u64),
}

pub(super) struct Session {
    pub peer: IpAddr,
    /// Dropping the outbox ends the connection, once its messages have been sent.
    outbox: Sender<ServerMessage>,
    /// A session has no room until its `Hello` is accepted.
    pub room: Option<RoomCode>,
}

pub struct RoomService {
    pub(super) database: Database,
    pub(super) key: String,
    pub(super) rooms: BTreeMap<RoomCode, LiveRoom>,
    pub(super) sessions: HashMap<ConnectionId, Session>,
    pub(super) guesses: GuessLimiter,
    pub(super) batch: Batch,
    addresses: Addresses,
    /// The teachers were last sent these addresses.
    known_addresses: Vec<String>,
}

impl RoomService {
    pub fn new(database: Database, addresses: Addresses) -> Result<Self, DataError> {
        let rooms = database.rooms()?.into_iter();
        Ok(Self {
            key: database.key()?,
            rooms: rooms
                .map(|stored| (stored.code.clone(), LiveRoom::new(stored)))
                .collect(),
            database,
            sessions: HashMap::new(),
            guesses: GuessLimiter::default(),
            batch: Batch::default(),
            known_addresses: addresses.for_phones(),
            addresses,
        })
    }

    pub fn key(&self) -> &str {
        &self.key
    }

    pub async fn send_ticks(room_service: Sender<RoomRequest>) {
        for tick in 0.. {
            tokio::time::sleep(PROJECTOR_INTERVAL).await;
            if room_service.send(RoomRequest::Tick(tick)).await.is_err() {
                return;
            }
        }
    }

    /// Requests that arrive during one commit make up the next, so a slow disk costs little.
    pub fn run(mut self, mut inbox: Receiver<RoomRequest>) {
        let mut requests = Vec::new();
        while inbox.blocking_recv_many(&mut requests, LARGEST_BATCH) > 0 {
            self.handle(requests.drain(..));
        }
    }

    pub fn handle(&mut self, requests: impl IntoIterator<Item = RoomRequest>) {
        for item in requests {
            match item {
                RoomRequest::Connected {
                    connection,
                    peer,
                    outbox,
                } => {
                    self.sessions.insert(
                        connection,
                        Session {
                            peer,
                            outbox,
                            room: None,
                        },
                    );
                }
                RoomRequest::Message(connection, request) => self.answer(connection, request),
                RoomRequest::Disconnected(connection) => self.disconnect(connection),
                RoomRequest::Tick(tick) => self.tick(tick),
            }
        }
        self.commit();
    }

    fn answer(
        &mut self,
        connection: ConnectionId,
        NumberedMessage(number, request): NumberedMessage,
    ) {
        let Some(Session { room, .. }) = self.sessions.get(&connection) else {
            return;
        };
        let result = match (room.clone(), request) {
            (None, ClientMessage::Hello(version, hello)) => self.admit(connection, version, hello),
            (None, _) => Err(Denial::NotYours),
            (Some(code), request) => self.serve(connection, &code, request),
        };
        let is_admitted = self
            .sessions
            .get(&connection)
            .is_some_and(|own| own.room.is_some());
        match result {
            Ok(()) => self
                .batch
                .answers
                .push((connection, ServerMessage::Done(number))),
            Err(denial) if is_admitted => {
                self.batch
                    .answers
                    .push((connection, ServerMessage::Denied(number, denial)));
            }
            Err(denial) => self.reject(connection, ServerMessage::Denied(number, denial)),
        }
    }

    fn serve(
        &mut self,
        connection: ConnectionId,
        code: &RoomCode,
        request: ClientMessage,
    ) -> Result<(), Denial> {
        let live = self.rooms.get_mut(code).ok_or(Denial::Ended)?;
        let seat = live.seat_of(connection).map(str::to_owned);
        let event = match (request, &seat) {
            (ClientMessage::Join(name), Some(seat)) => RoomEvent::Join {
                seat: seat.clone(),
                name,
            },
            (ClientMessage::Act(round, act), Some(seat)) => {
                let id = live.stored.room.student_in(seat);
                RoomEvent::Act(id.ok_or(Denial::ByRoom(RoomRefusal::NoSeat))?, round, act)
            }
            (ClientMessage::Command(command), None) => RoomEvent::Command(command),
            (ClientMessage::Results, None) => return self.send_results(connection, code),
            (ClientMessage::End, None) => return self.end(code),
            _ => return Err(Denial::NotYours),
        };

        let was_hunt_over = live.stored.room.is_hunt_over();
        if live.stored.room.apply(&event).map_err(Denial::ByRoom)? {
            live.note_change();
            match seat {
                Some(seat) if live.stored.room.is_hunt_over() == was_hunt_over => {
                    self.batch.phones.extend(live.phones_in(&seat));
                }
                _ => self.batch.phones.extend(live.phones()),
            }
            self.batch.events.push((live.stored.id, event));
        }
        Ok(())
    }

    fn send_results(&mut self, connection: ConnectionId, code: &RoomCode) -> Result<(), Denial> {
        self.commit();
        let live = self.rooms.get(code).ok_or(Denial::Ended)?;
        self.send(
            connection,
            ServerMessage::Results(results_csv(&live.stored.room.results())),
        );
        Ok(())
    }

    fn end(&mut self, code: &RoomCode) -> Result<(), Denial> {
        self.commit();
        let live = self.rooms.get(code).ok_or(Denial::Ended)?;
        self.database
            .delete_room(live.stored.id)
            .map_err(not_saved)?;
        tracing::info!(room = %code, "ended the class, and deleted its names and answers");
        for connection in Vec::from_iter(live.phones().chain(live.teachers())) {
            self.reject(connection, ServerMessage::Denied(0, Denial::Ended));
        }
        self.rooms.remove(code);
        self.send_all_join_info();
        Ok(())
    }

    fn tick(&mut self, tick: u64) {
        self.commit();
        let mut news = Vec::new();
        for live in self.rooms.values_mut() {
            if let Some(update) = live.take_projector_update() {
                news.extend(live.teachers().map(|teacher| (teacher, update.clone())));
            }
        }
        for (teacher, update) in news {
            self.send(teacher, update);
        }
        if tick.is_multiple_of(TICKS_BETWEEN_ADDRESS_CHECKS) {
            let addresses = self.addresses.for_phones();
            if addresses != self.known_addresses {
                self.known_addresses = addresses;
                self.send_all_join_info();
            }
        }
    }

    pub(super) fn commit(&mut self) {
        let Batch {
            events,
            phones,
            mut answers,
        } = std::mem::take(&mut self.batch);
        if !events.is_empty()
            && let Err(error) = self.database.append(&events)
        {
            let denial = not_saved(error);
            self.reload_rooms();
            for (_, answer) in &mut answers {
                if let ServerMessage::Done(number) = *answer {
                    *answer = ServerMessage::Denied(number, denial);
                }
            }
            let teachers = self.rooms.values().flat_map(LiveRoom::teachers);
            answers.extend(teachers.map(|teacher| (teacher, ServerMessage::Denied(0, denial))));
        }
        for phone in phones {
            let room = self.sessions.get(&phone).and_then(|own| own.room.as_ref());
            if let Some(view) = room.and_then(|code| self.rooms.get(code)?.for_phone(phone)) {
                self.send(phone, view);
            }
        }
        for (connection, answer) in answers {
            self.send(connection, answer);
        }
    }

    /// An unreadable database causes a panic, since the server could then say nothing true.
    fn reload_rooms(&mut self) {
        for stored in self
            .database
            .rooms()
            .expect("the database can still be read")
        {
            if let Some(live) = self.rooms.get_mut(&stored.code) {
                live.stored = stored;
            }
        }
    }

    pub(super) fn send_join_info(&mut self, teacher: ConnectionId, code: &RoomCode) {
        let join_info = JoinInfo {
            room: code.clone(),
            pass: self.rooms[code].stored.pass.clone(),
            addresses: self.known_addresses.clone(),
            other_rooms: self
                .rooms
                .keys()
                .filter(|&other| other != code)
                .cloned()
                .collect(),
        };
        self.send(teacher, ServerMessage::JoinInfo(join_info));
    }

    pub(super) fn send_all_join_info(&mut self) {
        let of_room = |(code, live): (&RoomCode, &LiveRoom)| {
            Vec::from_iter(live.teachers().map(|teacher| (teacher, code.clone())))
        };
        for (teacher, code) in Vec::from_iter(self.rooms.iter().flat_map(of_room)) {
            self.send_join_info(teacher, &code);
        }
    }

    /// A page that has stopped reading is dropped, so that it holds nobody else up.
    fn send(&mut self, connection: ConnectionId, update: ServerMessage) {
        let outbox = self.sessions.get(&connection).map(|own| &own.outbox);
        if outbox.is_some_and(|outbox| outbox.try_send(update).is_err()) {
            self.disconnect(connection);
        }
    }

    fn reject(&mut self, connection: ConnectionId, reason: ServerMessage) {
        self.send(connection, reason);
        self.disconnect(connection);
    }

    fn disconnect(&mut self, connection: ConnectionId) {
        let code = self.sessions.remove(&connection).and_then(|own| own.room);
        if let Some(live) = code.and_then(|code| self.rooms.get_mut(&code)) {
            live.remove(connection);
        }
    }
}

pub(super) fn not_saved(error: rusqlite::Error) -> Denial {
    tracing::error!(%error, "can't save, so the action was refused. Is the disk full?");
    Denial::NotSaved
}
