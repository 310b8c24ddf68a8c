//! The room service takes every connection's requests in turn, stores their changes, and answers.

use super::batch::Batch;
use crate::activity::class::RoomEvent;
use crate::formats::class::{ClientMessage, Denial, NumberedMessage, RoomCode, ServerMessage};
use crate::server::addresses::Addresses;
use crate::server::authority::{Authority, Keys};
use crate::server::database::Database;
use crate::server::error::DataError;
use crate::server::live_room::{ConnectionId, LiveRoom};
use crate::server::rate_limit::GuessLimiter;
use std::collections::{BTreeMap, HashMap};
use std::net::IpAddr;
use std::time::{Duration, Instant};
use tokio::sync::mpsc::{Receiver, Sender};

/// A projector hears of the students' actions this often, so that it needn't redraw for each.
const TICK_INTERVAL: Duration = Duration::from_millis(150);
const LARGEST_BATCH: usize = 1024;

pub enum RoomRequest {
    Connected {
        connection: ConnectionId,
        peer: IpAddr,
        outbox: Sender<ServerMessage>,
    },
    Message(ConnectionId, NumberedMessage),
    Disconnected(ConnectionId),
    Tick(u64, Instant),
}

pub(super) struct Session {
    pub peer: IpAddr,
    /// Dropping the outbox ends the connection, once its messages have been sent.
    outbox: Sender<ServerMessage>,
    /// A session has no role until its `Hello` is accepted.
    pub role: Option<Role>,
}

#[derive(Clone)]
pub(super) enum Role {
    Phone(RoomCode),
    /// A teacher with no room is looking at the list of classes.
    Teacher(Authority, Option<RoomCode>),
}

impl Role {
    fn room(&self) -> Option<&RoomCode> {
        match self {
            Self::Phone(code) => Some(code),
            Self::Teacher(_, code) => code.as_ref(),
        }
    }
}

pub struct RoomService {
    pub(super) database: Database,
    pub(super) keys: Keys,
    pub(super) rooms: BTreeMap<RoomCode, LiveRoom>,
    pub(super) sessions: HashMap<ConnectionId, Session>,
    pub(super) guesses: GuessLimiter,
    pub(super) batch: Batch,
    pub(super) addresses: Addresses,
    /// The teachers were last sent these addresses.
    pub(super) known_addresses: Vec<String>,
}

impl RoomService {
    pub fn new(database: Database, addresses: Addresses) -> Result<Self, DataError> {
        let rooms = database.rooms()?.into_iter();
        Ok(Self {
            keys: database.keys()?,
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

    pub fn keys(&self) -> &Keys {
        &self.keys
    }

    pub async fn send_ticks(room_service: Sender<RoomRequest>) {
        for tick in 0.. {
            tokio::time::sleep(TICK_INTERVAL).await;
            if room_service
                .send(RoomRequest::Tick(tick, Instant::now()))
                .await
                .is_err()
            {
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
                    let role = None;
                    self.sessions
                        .insert(connection, Session { peer, outbox, role });
                }
                RoomRequest::Message(connection, request) => self.answer(connection, request),
                RoomRequest::Disconnected(connection) => self.disconnect(connection),
                RoomRequest::Tick(tick, now) => self.tick(tick, now),
            }
        }
        self.commit();
    }

    fn answer(
        &mut self,
        connection: ConnectionId,
        NumberedMessage(number, request): NumberedMessage,
    ) {
        let Some(Session { role, .. }) = self.sessions.get(&connection) else {
            return;
        };
        let was_admitted = role.is_some();
        let result = match (role.clone(), request) {
            (None, ClientMessage::Hello(version, hello)) => self.admit(connection, version, hello),
            (None, _) => Err(Denial::NotYours),
            (Some(Role::Phone(code)), request) => self.serve_phone(connection, &code, request),
            (Some(Role::Teacher(authority, code)), request) => {
                self.serve_teacher(connection, &authority, code.as_ref(), request)
            }
        };
        let answer = match result {
            Ok(()) => ServerMessage::Done(number),
            Err(denial) => ServerMessage::Denied(number, denial),
        };
        if was_admitted || result.is_ok() {
            self.batch.answers.push((connection, answer));
        } else {
            self.reject(connection, answer);
        }
    }

    /// The event goes into the batch. The result says whether it has changed anything.
    pub(super) fn apply(&mut self, code: &RoomCode, event: RoomEvent) -> Result<bool, Denial> {
        let stored = &mut self.rooms.get_mut(code).ok_or(Denial::Ended)?.stored;
        let has_changed = stored.apply(event.clone()).map_err(Denial::ByRoom)?;
        if has_changed {
            self.batch.events.push((stored.id, event));
        }
        Ok(has_changed)
    }

    pub(super) fn commit(&mut self) {
        let Batch {
            events,
            phones,
            projectors,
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
            let teachers = self.rooms.values().flat_map(|live| &live.teachers);
            answers.extend(teachers.map(|&teacher| (teacher, ServerMessage::Denied(0, denial))));
        }
        for phone in phones {
            if let Some(view) = self.room_of(phone).and_then(|live| live.for_phone(phone)) {
                self.send(phone, view);
            }
        }
        for code in projectors {
            self.send_events(&code);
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

    fn room_of(&mut self, connection: ConnectionId) -> Option<&mut LiveRoom> {
        let code = self.sessions.get(&connection)?.role.as_ref()?.room()?;
        self.rooms.get_mut(code)
    }

    /// A page that has stopped reading is dropped, so that it holds nobody else up.
    pub(super) fn send(&mut self, connection: ConnectionId, update: ServerMessage) {
        let outbox = self.sessions.get(&connection).map(|own| &own.outbox);
        if outbox.is_some_and(|outbox| outbox.try_send(update).is_err()) {
            self.disconnect(connection);
        }
    }

    pub(super) fn reject(&mut self, connection: ConnectionId, reason: ServerMessage) {
        self.send(connection, reason);
        self.disconnect(connection);
    }

    fn disconnect(&mut self, connection: ConnectionId) {
        if let Some(live) = self.room_of(connection) {
            live.phones.remove(&connection);
            live.teachers.remove(&connection);
        }
        self.sessions.remove(&connection);
    }
}

pub(super) fn not_saved(error: rusqlite::Error) -> Denial {
    tracing::error!(%error, "can't save, so the action was refused. Is the disk full?");
    Denial::NotSaved
}
