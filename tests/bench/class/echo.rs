//! The server is compared with a bare axum WebSocket echo, in a process of its own.

use crate::measure::{FLIPS, Process, connect, due};
use axum::extract::ws::{WebSocket, WebSocketUpgrade};
use axum::serve::ListenerExt;
use futures_util::future::join_all;
use futures_util::{SinkExt, StreamExt};
use std::process::Command;
use std::time::Duration;
use tokio::time::{Instant, sleep_until};

pub const SERVE: &str = "serve-echo";

pub async fn serve() {
    let echo = async |mut socket: WebSocket| {
        while let Some(Ok(message)) = socket.recv().await {
            let _ = socket.send(message).await;
        }
    };
    let upgrade =
        async move |upgrade: WebSocketUpgrade| upgrade.read_buffer_size(4096).on_upgrade(echo);
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    println!("{}", listener.local_addr().unwrap());
    let listener = listener.tap_io(|stream| stream.set_nodelay(true).unwrap());
    let router = axum::Router::new().route("/socket", axum::routing::get(upgrade));
    axum::serve(listener, router).await.unwrap();
}

/// The times run from when each message was due until its echo.
pub async fn load(students: usize, rate: u32) -> Vec<Duration> {
    let (_server, host) = Process::start(Command::new(std::env::current_exe().unwrap()).arg(SERVE));
    let mut sockets = Vec::new();
    for _ in 0..students {
        sockets.push(connect(host.trim()).await);
    }
    let start = Instant::now() + Duration::from_secs(1);
    let tasks = sockets
        .into_iter()
        .enumerate()
        .map(|(student, mut socket)| {
            tokio::spawn(async move {
                let mut times = Vec::new();
                for flip in 0..FLIPS {
                    let due = start + due(student, students, flip, rate);
                    sleep_until(due).await;
                    socket
                        .send(r#"[1,{"Act":[1,{"Flip":1}]}]"#.into())
                        .await
                        .unwrap();
                    socket.next().await.unwrap().unwrap();
                    times.push(due.elapsed());
                }
                (times, socket)
            })
        });
    join_all(tasks)
        .await
        .into_iter()
        .flat_map(|task| task.unwrap().0)
        .collect()
}
