//! This load is rooms of students who each flip at a steady rate, with a projector for each room.

use crate::measure::{FLIPS, Process, Socket, connect, due};
use futures_util::future::join_all;
use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use std::process::Command;
use std::sync::{Arc, OnceLock};
use std::time::Duration;
use tokio::time::{Instant, timeout_at};

#[derive(Default)]
pub struct Run {
    /// These times run from when each flip was due until it was acknowledged.
    pub answers: Vec<Duration>,
    /// These run from then until a projector was told.
    pub projected: Vec<Duration>,
    /// A flip is lost if it wasn't acknowledged, or if no projector was told of it.
    pub lost: usize,
    /// This counts what the busiest projector was sent during the hunt.
    pub projector_bytes: usize,
    pub megabytes: usize,
}

#[derive(Clone)]
struct Schedule {
    /// It is set once everyone has joined.
    start: Arc<OnceLock<Instant>>,
    rooms: usize,
    students: usize,
    rate: u32,
}

impl Schedule {
    fn due(&self, room: usize, student: usize, flip: u32) -> Instant {
        let turn = student * self.rooms + room;
        *self.start.get().unwrap() + due(turn, self.rooms * self.students, flip, self.rate)
    }

    fn end(&self) -> Instant {
        self.due(0, 0, FLIPS) + Duration::from_secs(2)
    }
}

struct Page {
    socket: Socket,
    bytes: usize,
}

impl Page {
    async fn greeting(host: &str, hello: Value) -> Self {
        let mut page = Self {
            socket: connect(host).await,
            bytes: 0,
        };
        page.send(json!({"Hello": [3, hello]})).await;
        page
    }

    async fn send(&mut self, request: Value) {
        let _ = self
            .socket
            .send(json!([1, request]).to_string().into())
            .await;
    }

    /// This waits for the next message that starts so. It answers pings, and gives up at the deadline.
    async fn next(&mut self, start: &str, deadline: Instant) -> Option<String> {
        loop {
            let message = timeout_at(deadline, self.socket.next()).await.ok()??.ok()?;
            let text = message.to_text().ok()?;
            self.bytes += text.len();
            if text.starts_with(start) {
                return Some(text.to_owned());
            } else if text == "\"Ping\"" {
                self.send(json!("Pong")).await;
            }
        }
    }

    async fn wait_for_start(&mut self, schedule: &Schedule) {
        while schedule.start.get().is_none() {
            self.next("nothing", Instant::now() + Duration::from_millis(500))
                .await;
        }
    }
}

fn soon() -> Instant {
    Instant::now() + Duration::from_secs(20)
}

pub async fn load(rooms: usize, students: usize, rate: u32) -> Run {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_card-trick"));
    command.args([
        "class",
        "--json",
        "--address",
        "127.0.0.1",
        "--port",
        "0",
        "--site",
        "target/site",
    ]);
    let (server, links) = Process::start(command.arg("--data").arg(folder.path().join("class")));
    let link = serde_json::from_str::<Value>(&links).unwrap()["teacher"]
        .as_str()
        .unwrap()
        .to_owned();
    let parts: Vec<&str> = link.split(['/', '=', '&']).collect();
    let (host, first_room, key) = (parts[2], parts[5], parts[7]);

    let schedule = Schedule {
        start: Arc::default(),
        rooms,
        students,
        rate,
    };
    let mut projectors = Vec::new();
    let mut phones = Vec::new();
    for room in 0..rooms {
        let destination = match room {
            0 => json!({"Room": first_room}),
            _ => json!({"NewRoom": {"name": "", "date": "2027-01-11"}}),
        };
        let hello = json!({"Teacher": {"key": key, "destination": destination}});
        let mut teacher = Page::greeting(host, hello).await;
        let join_info: Value =
            serde_json::from_str(&teacher.next("{\"JoinInfo", soon()).await.unwrap()).unwrap();
        projectors.push(tokio::spawn(watch(teacher, room, schedule.clone())));
        for student in 0..students {
            let hello = json!({"Student": {"room": join_info["JoinInfo"]["room"], "seat": format!("{student:032}")}});
            let mut phone = Page::greeting(host, hello).await;
            phone
                .send(json!({"Join": [format!("Student {student}"), "NotAsked"]}))
                .await;
            phone.next("{\"Phone", soon()).await.unwrap();
            phones.push(tokio::spawn(hunt(phone, room, student, schedule.clone())));
        }
    }
    schedule
        .start
        .set(Instant::now() + Duration::from_secs(3))
        .unwrap();

    let mut run = Run::default();
    let mut sent = 0;
    for (flips, answers) in join_all(phones).await.into_iter().map(Result::unwrap) {
        sent += flips;
        run.answers.extend(answers);
    }
    for (projected, bytes) in join_all(projectors).await.into_iter().map(Result::unwrap) {
        run.projected.extend(projected);
        run.projector_bytes = run.projector_bytes.max(bytes);
    }
    run.lost = sent - run.answers.len().min(run.projected.len());
    run.megabytes = server.peak_megabytes();
    run
}

/// This returns the flips sent and the time of each answer. Whoever finds their card stops.
async fn hunt(
    mut phone: Page,
    room: usize,
    student: usize,
    schedule: Schedule,
) -> (usize, Vec<Duration>) {
    let dealt = phone
        .next("{\"Phone", Instant::now() + Duration::from_secs(600))
        .await;
    dealt.expect("the hunt begins");
    let mut sent = 0;
    let mut answers = Vec::new();
    for flip in 0..FLIPS {
        let due = schedule.due(room, student, flip);
        phone.next("nothing", due).await;
        phone.send(json!({"Act": [1, {"Flip": flip}]})).await;
        sent += 1;
        let Some(view) = phone.next("{\"Phone", soon()).await else {
            break;
        };
        if phone.next("{\"Done", soon()).await.is_some() {
            answers.push(due.elapsed());
        }
        if view.contains("\"Found\"") {
            break;
        }
    }
    phone.next("nothing", schedule.end()).await;
    (sent, answers)
}

async fn watch(mut teacher: Page, room: usize, schedule: Schedule) -> (Vec<Duration>, usize) {
    teacher.wait_for_start(&schedule).await;
    teacher
        .send(json!({"Command": [0, {"Show": "Guess"}]}))
        .await;
    teacher.bytes = 0;
    let mut times = Vec::new();
    while let Some(text) = teacher.next("{\"Events", schedule.end()).await {
        let message: Value = serde_json::from_str(&text).unwrap();
        for act in message["Events"]
            .as_array()
            .unwrap()
            .iter()
            .map(|event| &event["Act"])
        {
            // Each student flips the positions in order, so a position says which flip it was.
            if let Some((student, flip)) = act[0].as_u64().zip(act[2]["Flip"].as_u64()) {
                times.push(schedule.due(room, student as usize, flip as u32).elapsed());
            }
        }
    }
    (times, teacher.bytes)
}
