//! This load is rooms of students who each flip at a steady rate, with a projector for each room.

use crate::measure::{FLIPS, Process, Socket, connect, due};
use futures_util::future::join_all;
use futures_util::{SinkExt, StreamExt};
use serde::Deserialize;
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
    /// This counts what was sent to phones and projectors during the hunt.
    pub bytes: usize,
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
        page.send(json!({"Hello": [2, hello]})).await;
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
        let code = (room == 0).then_some(first_room);
        let mut teacher =
            Page::greeting(host, json!({"Teacher": {"room": code, "key": key}})).await;
        let join_info: Value =
            serde_json::from_str(&teacher.next("{\"JoinInfo", soon()).await.unwrap()).unwrap();
        projectors.push(tokio::spawn(watch(teacher, room, schedule.clone())));
        for student in 0..students {
            let hello = json!({"Student": {"room": join_info["JoinInfo"]["room"], "seat": format!("{student:032}")}});
            let mut phone = Page::greeting(host, hello).await;
            phone
                .send(json!({"Join": format!("Student {student}")}))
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
    for (flips, answers, bytes) in join_all(phones).await.into_iter().map(Result::unwrap) {
        sent += flips;
        run.answers.extend(answers);
        run.bytes += bytes;
    }
    for (projected, bytes) in join_all(projectors).await.into_iter().map(Result::unwrap) {
        run.projected.extend(projected);
        run.bytes += bytes;
    }
    run.lost = sent - run.answers.len().min(run.projected.len());
    run.megabytes = server.peak_megabytes();
    run
}

/// This returns the flips sent, the time of each answer, and the bytes heard. Whoever finds their card stops.
async fn hunt(
    mut phone: Page,
    room: usize,
    student: usize,
    schedule: Schedule,
) -> (usize, Vec<Duration>, usize) {
    let dealt = phone
        .next("{\"Phone", Instant::now() + Duration::from_secs(600))
        .await;
    dealt.expect("the hunt begins");
    phone.bytes = 0;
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
    (sent, answers, phone.bytes)
}

#[derive(Deserialize)]
struct HuntSummary {
    student: Option<usize>,
    flips: u32,
}

async fn watch(mut teacher: Page, room: usize, schedule: Schedule) -> (Vec<Duration>, usize) {
    teacher.wait_for_start(&schedule).await;
    teacher.send(json!({"Command": {"Show": "Guess"}})).await;
    teacher.bytes = 0;
    let mut known = vec![0; schedule.students];
    let mut times = Vec::new();
    while let Some(text) = teacher.next("{\"Projector", schedule.end()).await {
        let Some((_, rest)) = text.split_once("\"summaries\":") else {
            continue;
        };
        let summaries =
            Vec::<HuntSummary>::deserialize(&mut serde_json::Deserializer::from_str(rest)).unwrap();
        for HuntSummary { student, flips } in summaries {
            if let Some(student) = student {
                times.extend(
                    (known[student]..flips).map(|flip| schedule.due(room, student, flip).elapsed()),
                );
                known[student] = flips;
            }
        }
    }
    (times, teacher.bytes)
}
