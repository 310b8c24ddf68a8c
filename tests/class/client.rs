//! A client speaks as a page does, in JSON of its own making.

use super::server::Server;
use serde_json::{Value, json};
use std::net::TcpStream;
use std::thread::sleep;
use std::time::Duration;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::{Message, WebSocket, client};

/// This pause keeps a client within the limit of 20 messages a second.
const PACE: Duration = Duration::from_millis(60);

pub struct Client {
    socket: WebSocket<TcpStream>,
    last_number: u64,
    /// This is all that the server has sent.
    pub heard: Vec<Value>,
}

pub fn seat(number: usize) -> String {
    format!("{number:032}")
}

impl Client {
    /// The result is `None` if the server refuses the upgrade.
    pub fn from_origin(server: &Server, origin: &str) -> Option<Self> {
        let mut request = format!("ws://{}/socket", server.host)
            .into_client_request()
            .unwrap();
        request
            .headers_mut()
            .insert("Origin", origin.parse().unwrap());
        let stream = TcpStream::connect(&server.host).unwrap();
        stream
            .set_read_timeout(Some(Duration::from_secs(30)))
            .unwrap();
        Some(Self {
            socket: client(request, stream).ok()?.0,
            last_number: 0,
            heard: Vec::new(),
        })
    }

    pub fn new(server: &Server) -> Self {
        Self::from_origin(server, &format!("http://{}", server.host)).unwrap()
    }

    pub fn greeting(server: &Server, hello: Value) -> Result<Self, Value> {
        let mut client = Self::new(server);
        client.ask(json!({"Hello": [3, hello]}))?;
        Ok(client)
    }

    pub fn teacher(server: &Server) -> Self {
        Self::with_key(server, &server.key, json!({"Room": server.room})).unwrap()
    }

    pub fn with_key(server: &Server, key: &str, destination: Value) -> Result<Self, Value> {
        Self::greeting(
            server,
            json!({"Teacher": {"key": key, "destination": destination}}),
        )
    }

    pub fn in_new_room(server: &Server, key: &str, name: &str) -> Result<Self, Value> {
        Self::with_key(
            server,
            key,
            json!({"NewRoom": {"name": name, "date": "2027-01-11"}}),
        )
    }

    /// A visitor has the room's code, but not its pass.
    pub fn visitor(server: &Server, room: &str, number: usize) -> Result<Self, Value> {
        Self::greeting(
            server,
            json!({"Student": {"room": room, "seat": seat(number)}}),
        )
    }

    /// The student joins, or comes back.
    pub fn student(server: &Server, number: usize) -> Self {
        let mut client = Self::visitor(server, &server.room, number).unwrap();
        client.join(&format!("student {number}")).unwrap();
        client
    }

    pub fn join(&mut self, name: &str) -> Result<(), Value> {
        self.ask(json!({"Join": [name, "AnotherPerson"]}))
    }

    /// This returns whether the text was sent.
    pub fn send_text(&mut self, text: String) -> bool {
        self.socket.send(Message::text(text)).is_ok()
    }

    pub fn send(&mut self, request: Value) -> u64 {
        self.last_number += 1;
        self.send_text(json!([self.last_number, request]).to_string());
        self.last_number
    }

    /// The error is the server's denial, or null if the connection ended first.
    pub fn ask(&mut self, request: Value) -> Result<(), Value> {
        if self.last_number > 10 {
            sleep(PACE);
        }
        let number = self.send(request);
        let answer = self.until(|update| update["Done"] == number || update["Denied"][0] == number);
        match answer.ok_or(Value::Null)? {
            answer if answer["Done"] == number => Ok(()),
            answer => Err(answer["Denied"][1].clone()),
        }
    }

    /// This reads, and answers pings. It returns `None` if the connection ends first.
    pub fn until(&mut self, is_wanted: impl Fn(&Value) -> bool) -> Option<Value> {
        loop {
            let Message::Text(text) = self.socket.read().ok()? else {
                return None;
            };
            let update: Value = serde_json::from_str(&text).unwrap();
            if update == "Ping" {
                self.send_text(json!([0, "Pong"]).to_string());
            }
            self.heard.push(update.clone());
            if is_wanted(&update) {
                return Some(update);
            }
        }
    }

    /// This returns once the server has seen the page go.
    pub fn leave(mut self) {
        self.send_text("unreadable".into());
        self.last_words();
    }

    /// This reads until the server closes the connection.
    pub fn last_words(mut self) -> Value {
        self.until(|_| false);
        self.latest("Denied")[1].clone()
    }

    pub fn latest(&self, kind: &str) -> &Value {
        let mut updates = self.heard.iter().rev().map(|update| &update[kind]);
        updates
            .find(|update| !update.is_null())
            .unwrap_or(&Value::Null)
    }

    pub fn show(&mut self, part: &str) {
        self.command(json!({"Show": part})).unwrap();
    }

    pub fn command(&mut self, command: Value) -> Result<(), Value> {
        self.ask(json!({"Command": [self.slide(), command]}))
    }

    /// Each of these commands brings up a new slide.
    pub fn slide(&self) -> usize {
        let changes_slide = |command: &Value| {
            command == "Repeat"
                || ["Show", "Step", "Swap"]
                    .iter()
                    .any(|&name| command.get(name).is_some())
        };
        self.events()
            .filter(|event| changes_slide(&event["Teach"][1]))
            .count()
    }

    /// A teacher is sent the room's history, and then each new event.
    pub fn events(&self) -> impl Iterator<Item = &Value> {
        let lists = self
            .heard
            .iter()
            .flat_map(|update| [&update["History"]["events"], &update["Events"]]);
        lists.filter_map(Value::as_array).flatten()
    }

    pub fn room(&self) -> Value {
        self.latest("JoinInfo")["room"].clone()
    }

    pub fn wait_for(&mut self, part: &str) {
        if self.latest("Phone")["part"] != part {
            self.until(|update| update["Phone"]["part"] == part)
                .unwrap();
        }
    }

    pub fn act(&mut self, act: Value) -> Result<(), Value> {
        self.ask(json!({"Act": [self.latest("Phone")["round"], act]}))
    }

    pub fn hunt(&self) -> &Value {
        &self.latest("Phone")["task"]["Hunt"]
    }

    pub fn flipped(&self) -> Vec<u64> {
        let seen = self.hunt()["seen"].as_array().unwrap();
        seen.iter().map(|flip| flip[0].as_u64().unwrap()).collect()
    }

    pub fn results(&mut self) -> String {
        self.ask(json!({"Results": self.room()})).unwrap();
        self.latest("Results")[1].as_str().unwrap().to_owned()
    }
}
