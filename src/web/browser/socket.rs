use super::window;
use gloo_events::EventListener;
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::JsCast;
use web_sys::{Event, MessageEvent, Url, WebSocket};

pub enum SocketEvent<T> {
    Opened,
    Message(T),
    /// A socket that never opened is closed too.
    Closed,
}

/// The socket carries JSON. Dropping it closes it, with no more events.
pub struct Socket {
    socket: WebSocket,
    _listeners: [EventListener; 3],
}

impl Socket {
    /// `path` is relative to the page's own folder. A message that isn't a `T` is left out.
    pub fn open<T: DeserializeOwned + 'static>(
        path: &str,
        on_event: impl Fn(SocketEvent<T>) + Clone + 'static,
    ) -> Option<Self> {
        let address = Url::new_with_base(path, &window().location().href().ok()?).ok()?;
        let socket = WebSocket::new(&address.href().replacen("http", "ws", 1)).ok()?;
        let listen = |kind: &'static str, read: fn(&Event) -> Option<SocketEvent<T>>| {
            let on_event = on_event.clone();
            EventListener::new(&socket, kind, move |event| {
                if let Some(event) = read(event) {
                    on_event(event);
                }
            })
        };
        let listeners = [
            listen("open", |_| Some(SocketEvent::Opened)),
            listen("message", |event| {
                read_message(event).map(SocketEvent::Message)
            }),
            listen("close", |_| Some(SocketEvent::Closed)),
        ];
        Some(Self {
            socket,
            _listeners: listeners,
        })
    }

    pub fn send(&self, message: &impl Serialize) {
        let text = serde_json::to_string(message).expect("a message is plain data");
        if self.socket.ready_state() == WebSocket::OPEN {
            let _ = self.socket.send_with_str(&text);
        }
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        let _ = self.socket.close();
    }
}

fn read_message<T: DeserializeOwned>(event: &Event) -> Option<T> {
    let text = event.unchecked_ref::<MessageEvent>().data().as_string()?;
    serde_json::from_str(&text).ok()
}
