//! The two loads share these measures.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

pub type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

/// Each student makes this many flips. A hunt in 30 cards allows 15.
pub const FLIPS: u32 = 12;

pub async fn connect(host: &str) -> Socket {
    let config = WebSocketConfig::default().read_buffer_size(4096);
    let connecting = connect_async_with_config(format!("ws://{host}/socket"), Some(config), true);
    connecting.await.unwrap().0
}

/// This says when a student's flip is due. The students are spread evenly over each interval.
pub fn due(student: usize, students: usize, flip: u32, rate: u32) -> Duration {
    Duration::from_secs_f64((f64::from(flip) + student as f64 / students as f64) / f64::from(rate))
}

/// The result is in milliseconds.
pub fn percentile(mut times: Vec<Duration>, share: f64) -> f64 {
    times.sort_unstable();
    times[(times.len() as f64 * share) as usize].as_secs_f64() * 1000.0
}

/// It is killed when this is dropped.
pub struct Process(Child);

impl Process {
    /// This also returns the first line that the process prints.
    pub fn start(command: &mut Command) -> (Self, String) {
        let mut child = command
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let mut line = String::new();
        BufReader::new(child.stdout.as_mut().unwrap())
            .read_line(&mut line)
            .unwrap();
        (Self(child), line)
    }

    /// This is the most that the process has had in memory. Only Linux tells, and elsewhere it is 0.
    pub fn peak_megabytes(&self) -> usize {
        let status =
            std::fs::read_to_string(format!("/proc/{}/status", self.0.id())).unwrap_or_default();
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
        peak.map_or(0, |peak| {
            peak.trim_end_matches("kB").trim().parse::<usize>().unwrap() * 1024 / 1_000_000
        })
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}
