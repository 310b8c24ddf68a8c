//! A connection keeps a socket to the server open, and opens another whenever that is lost.

use super::exchange::{ConnectionEvent, GREETING};
use crate::formats::class::{
    ClientMessage, Hello, NumberedMessage, SILENCE_LIMIT, ServerMessage, VERSION,
};
use crate::web::browser::files::fetch_bytes;
use crate::web::browser::fresh_seed;
use crate::web::browser::socket::{Socket, SocketEvent};
use gloo_timers::callback::Timeout;
use std::cell::RefCell;
use std::rc::Rc;
use yew::Callback;
use yew::platform::spawn_local;

/// The pause is between once and twice this, so that a whole school doesn't return in one instant.
const MILLISECONDS_BEFORE_ANOTHER_TRY: u64 = 700;
const MILLISECONDS_FOR_A_SIGN_OF_LIFE: u64 = 1500;

/// Dropping a connection ends it, since its socket and its timer hold it only weakly.
pub struct Connection {
    hello: Hello,
    on_event: Callback<ConnectionEvent>,
    socket: RefCell<Option<Socket>>,
    timer: RefCell<Option<Timeout>>,
}

impl Connection {
    pub fn start(hello: Hello, on_event: Callback<ConnectionEvent>) -> Rc<Self> {
        let connection = Rc::new(Self {
            hello,
            on_event,
            socket: RefCell::default(),
            timer: RefCell::default(),
        });
        connection.connect();
        connection
    }

    fn connect(self: &Rc<Self>) {
        let weak = Rc::downgrade(self);
        let on_event = move |event| {
            if let Some(connection) = weak.upgrade() {
                connection.hear(event);
            }
        };
        self.socket.replace(Socket::open("socket", on_event));
        self.wait_for_a_sign();
    }

    fn hear(self: &Rc<Self>, event: SocketEvent<ServerMessage>) {
        self.wait_for_a_sign();
        match event {
            SocketEvent::Opened => {
                let hello = ClientMessage::Hello(VERSION, self.hello.clone());
                self.send(&NumberedMessage(GREETING, hello));
            }
            SocketEvent::Message(ServerMessage::Ping) => {
                self.send(&NumberedMessage(GREETING, ClientMessage::Pong))
            }
            SocketEvent::Message(update) => self.on_event.emit(ConnectionEvent::Heard(update)),
            SocketEvent::Closed => self.give_up(),
        }
    }

    fn wait_for_a_sign(self: &Rc<Self>) {
        self.after(SILENCE_LIMIT.as_millis() as u64, Self::give_up);
    }

    fn give_up(self: &Rc<Self>) {
        self.socket.take();
        let pause =
            MILLISECONDS_BEFORE_ANOTHER_TRY + fresh_seed() % MILLISECONDS_BEFORE_ANOTHER_TRY;
        self.after(pause, Self::connect_once_alive);
        self.on_event.emit(ConnectionEvent::Lost);
    }

    /// Firefox makes a socket wait ever longer after each one that has failed, so none is opened
    /// until the server answers a plain request.
    fn connect_once_alive(self: &Rc<Self>) {
        self.after(MILLISECONDS_FOR_A_SIGN_OF_LIFE, Self::give_up);
        let weak = Rc::downgrade(self);
        spawn_local(async move {
            let is_alive = fetch_bytes("alive").await.is_some();
            // A late answer may find that a later one has opened a socket.
            match weak.upgrade().filter(|own| own.socket.borrow().is_none()) {
                Some(connection) if is_alive => connection.connect(),
                Some(connection) => connection.give_up(),
                None => {}
            }
        });
    }

    /// The new timer replaces the one that was running.
    fn after(self: &Rc<Self>, milliseconds: u64, act: fn(&Rc<Self>)) {
        let weak = Rc::downgrade(self);
        let timer = Timeout::new(milliseconds as u32, move || {
            if let Some(connection) = weak.upgrade() {
                act(&connection);
            }
        });
        self.timer.replace(Some(timer));
    }

    pub fn send(&self, request: &NumberedMessage) {
        if let Some(socket) = &*self.socket.borrow() {
            socket.send(request);
        }
    }
}
