//! What the requests that came together have led to. One commit stores it, and then it is told.

use crate::activity::class::RoomEvent;
use crate::formats::class::ServerMessage;
use crate::server::live_room::ConnectionId;
use std::collections::BTreeSet;

#[derive(Default)]
pub struct Batch {
    /// Each with its room's id.
    pub events: Vec<(i64, RoomEvent)>,
    /// Those whose view has changed.
    pub phones: BTreeSet<ConnectionId>,
    pub answers: Vec<(ConnectionId, ServerMessage)>,
}
