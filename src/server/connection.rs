//! Each page's WebSocket has a task that enforces its limits, pings it, and relays its messages.

use super::rate_limit::RateLimit;
use super::room_service::RoomRequest;
use crate::formats::class::{
    ClientMessage, Denial, LONGEST_MESSAGE, MESSAGES_A_SECOND, NumberedMessage, PING_INTERVAL,
    SILENCE_LIMIT, ServerMessage,
};
use axum::extract::ws::{Message, WebSocket};
use std::net::IpAddr;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;
use tokio::sync::mpsc::{self, Receiver, Sender};
use tokio::time::{Instant, interval_at, sleep_until, timeout};

/// A page with this many unsent messages has stopped reading.
const WAITING_UPDATES: usize = 256;
/// A rejected page has this long to read the reason.
const CLOSING_TIME: Duration = Duration::from_secs(1);

static CONNECTIONS: AtomicU64 = AtomicU64::new(0);

pub async fn serve(mut socket: WebSocket, peer: IpAddr, room_service: Sender<RoomRequest>) {
    let connection = CONNECTIONS.fetch_add(1, Ordering::Relaxed);
    let (outbox, updates) = mpsc::channel(WAITING_UPDATES);
    let _ = room_service
        .send(RoomRequest::Connected {
            connection,
            peer,
            outbox,
        })
        .await;
    let denial = relay_messages(&mut socket, updates, |request| {
        room_service.send(RoomRequest::Message(connection, request))
    });
    let denial = denial.await;
    let _ = room_service
        .send(RoomRequest::Disconnected(connection))
        .await;

    let closing = async {
        if let Some(denial) = denial {
            send(&mut socket, &ServerMessage::Denied(0, denial)).await;
        }
        let _ = socket.send(Message::Close(None)).await;
        // Closing with unread input would reset the connection, and the page would miss the reason.
        while let Some(Ok(_)) = socket.recv().await {}
    };
    let _ = timeout(CLOSING_TIME, closing).await;
}

/// The relay ends when the page leaves, falls silent or breaks a limit, which the denial names.
async fn relay_messages<Sent: Future>(
    socket: &mut WebSocket,
    mut updates: Receiver<ServerMessage>,
    pass_on: impl Fn(NumberedMessage) -> Sent,
) -> Option<Denial> {
    let mut last_heard = Instant::now();
    let mut pings = interval_at(last_heard + PING_INTERVAL, PING_INTERVAL);
    let interval = Duration::from_secs(1) / MESSAGES_A_SECOND;
    let mut rate_limit = RateLimit::new(interval, MESSAGES_A_SECOND, last_heard.into_std());
    let mut has_said_hello = false;
    loop {
        let update = tokio::select! {
            // After the server has been frozen, silence counts before a request that has waited.
            biased;
            () = sleep_until(last_heard + SILENCE_LIMIT) => return None,
            _ = pings.tick() => ServerMessage::Ping,
            update = updates.recv() => update?,
            message = socket.recv() => {
                let now = Instant::now();
                if rate_limit.is_spent(now.into_std()) {
                    return Some(Denial::TooFast);
                }
                rate_limit.spend(now.into_std());
                match message? {
                    Ok(Message::Text(text)) => match read(&text) {
                        Ok(NumberedMessage(_, ClientMessage::Pong)) => {}
                        Ok(request) => {
                            // The room service rejects a first request that is no `Hello`.
                            has_said_hello = true;
                            pass_on(request).await;
                        }
                        Err(denial) => return Some(denial),
                    },
                    Ok(Message::Ping(_) | Message::Pong(_)) => {}
                    Ok(Message::Binary(_)) => return Some(Denial::Unreadable),
                    Ok(Message::Close(_)) => return None,
                    // If the page is still connected, the error means that the library refused a
                    // huge frame.
                    Err(_) => return Some(Denial::TooLong),
                }
                if has_said_hello {
                    last_heard = now;
                }
                continue;
            }
        };
        let deadline = last_heard + SILENCE_LIMIT;
        tokio::time::timeout_at(deadline, send(socket, &update))
            .await
            .ok()??;
    }
}

pub fn read(text: &str) -> Result<NumberedMessage, Denial> {
    if text.len() > LONGEST_MESSAGE {
        return Err(Denial::TooLong);
    }
    serde_json::from_str(text).map_err(|_| Denial::Unreadable)
}

async fn send(socket: &mut WebSocket, update: &ServerMessage) -> Option<()> {
    let text = serde_json::to_string(update).expect("an update is plain data");
    socket.send(Message::text(text)).await.ok()
}
