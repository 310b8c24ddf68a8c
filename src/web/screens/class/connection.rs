//! Keeps a socket to the server open, and sends each request until it has been answered.

use super::line::{GREETING, Line, LineEvent};
use crate::formats::class::{
    ClientMessage, Hello, NumberedMessage, SILENCE_LIMIT, ServerMessage, VERSION,
};
use crate::web::browser::files::class_server;
use crate::web::browser::socket::{Socket, SocketEvent};
use crate::web::browser::{fresh_seed, use_stable_callback};
use gloo_timers::callback::Timeout;
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use yew::prelude::*;

/// At random between once and twice this, so that a whole school doesn't come back in one instant.
const MILLISECONDS_BEFORE_ANOTHER_TRY: u64 = 700;

/// With no `hello`, there is no connection.
#[hook]
pub fn use_connection(hello: Option<Hello>, line: &Line, on_event: Callback<LineEvent>) {
    let on_event = use_stable_callback(on_event);
    let can_connect = line.farewell().is_none() && class_server().is_some();
    let hello = if can_connect { hello } else { None };
    let connection = use_memo(hello, |hello| {
        hello
            .clone()
            .map(|hello| Connection::start(hello, on_event))
    });
    let unanswered = line.unanswered().to_vec();
    use_effect(move || {
        if let Some(connection) = &*connection {
            connection.unanswered.replace(unanswered);
            connection.send_what_is_new();
        }
    });
}

/// Dropping it ends it: its socket and its timer hold it only weakly.
struct Connection {
    hello: Hello,
    on_event: Callback<LineEvent>,
    unanswered: RefCell<Vec<NumberedMessage>>,
    socket: RefCell<Option<Socket>>,
    /// The number of the last request on this socket. `None` until the server has let it in.
    last_sent: Cell<Option<u32>>,
    timer: RefCell<Option<Timeout>>,
}

impl Connection {
    fn start(hello: Hello, on_event: Callback<LineEvent>) -> Rc<Self> {
        let connection = Rc::new(Self {
            hello,
            on_event,
            unanswered: RefCell::default(),
            socket: RefCell::default(),
            last_sent: Cell::default(),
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
                self.send(&NumberedMessage(
                    GREETING,
                    ClientMessage::Hello(VERSION, self.hello.clone()),
                ));
            }
            SocketEvent::Message(ServerMessage::Ping) => {
                self.send(&NumberedMessage(GREETING, ClientMessage::Pong))
            }
            SocketEvent::Message(update) => {
                if update == ServerMessage::Done(GREETING) {
                    self.last_sent.set(Some(GREETING));
                    self.send_what_is_new();
                }
                self.on_event.emit(LineEvent::Heard(update));
            }
            SocketEvent::Closed => self.give_up(),
        }
    }

    fn wait_for_a_sign(self: &Rc<Self>) {
        self.after(SILENCE_LIMIT.as_millis() as u64, Self::give_up);
    }

    fn give_up(self: &Rc<Self>) {
        self.socket.take();
        self.last_sent.set(None);
        let pause =
            MILLISECONDS_BEFORE_ANOTHER_TRY + fresh_seed() % MILLISECONDS_BEFORE_ANOTHER_TRY;
        self.after(pause, Self::connect);
        self.on_event.emit(LineEvent::Lost);
    }

    /// In place of whatever was to come.
    fn after(self: &Rc<Self>, milliseconds: u64, act: fn(&Rc<Self>)) {
        let weak = Rc::downgrade(self);
        let timer = Timeout::new(milliseconds as u32, move || {
            if let Some(connection) = weak.upgrade() {
                act(&connection);
            }
        });
        self.timer.replace(Some(timer));
    }

    fn send_what_is_new(&self) {
        for request in self.unanswered.borrow().iter() {
            if self.last_sent.get().is_some_and(|last| request.0 > last) {
                self.send(request);
                self.last_sent.set(Some(request.0));
            }
        }
    }

    fn send(&self, request: &NumberedMessage) {
        if let Some(socket) = &*self.socket.borrow() {
            socket.send(request);
        }
    }
}
