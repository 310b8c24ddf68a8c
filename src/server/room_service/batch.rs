//! A batch holds the results of requests that arrived together. One commit stores them before any
//! answer is sent.

use crate::activity::class::RoomEvent;
use crate::formats::class::{RoomCode, ServerMessage};
use crate::server::live_room::ConnectionId;
use std::collections::BTreeSet;

#[derive(Default)]
pub struct Batch {
    /// Each event is paired with its room's id.
    pub events: Vec<(i64, RoomEvent)>,
    /// These phones need a new view.
    pub phones: BTreeSet<ConnectionId>,
    /// These rooms' teachers are to hear of the new events.
    pub projectors: BTreeSet<RoomCode>,
    pub answers: Vec<(ConnectionId, ServerMessage)>,
}
