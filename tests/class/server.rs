//! Each test starts a server of its own.

use serde_json::Value;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::{fs, str};
use tempfile::TempDir;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_card-trick");

/// The folder has a small site in it.
pub fn folder() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let site = folder.path().join("site");
    fs::create_dir(&site).unwrap();
    fs::write(
        site.join("index.html"),
        "<title>Card Trick</title><script>start()</script>",
    )
    .unwrap();
    fs::write(site.join("card-trick-1.wasm"), "wasm").unwrap();
    folder
}

pub fn data(folder: &Path) -> PathBuf {
    folder.join("class.sqlite")
}

pub fn arguments(folder: &Path) -> Vec<String> {
    let path = |path: PathBuf| path.display().to_string();
    let fixed = ["class", "--json", "--address", "127.0.0.1", "--port", "0"].map(String::from);
    let paths = [
        "--site".into(),
        path(folder.join("site")),
        "--data".into(),
        path(data(folder)),
    ];
    fixed.into_iter().chain(paths).collect()
}

pub struct Server {
    pub process: Child,
    /// The host includes the port.
    pub host: String,
    pub room: String,
    pub pass: String,
    pub key: String,
    pub staff_key: String,
}

impl Server {
    pub fn start(folder: &Path) -> Self {
        Self::start_by(Command::new(PROGRAM).args(arguments(folder)))
    }

    pub fn start_by(command: &mut Command) -> Self {
        let mut process = command
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let mut line = String::new();
        BufReader::new(process.stdout.as_mut().unwrap())
            .read_line(&mut line)
            .unwrap();
        let links: Value = serde_json::from_str(&line).expect("it starts");
        let part = |link: &str, after: &str, before: char| {
            let (_, rest) = links[link].as_str().unwrap().split_once(after).unwrap();
            rest.split(before).next().unwrap().to_owned()
        };
        Self {
            process,
            host: part("teacher", "://", '/'),
            room: part("teacher", "room=", '&'),
            key: part("teacher", "key=", '&'),
            staff_key: part("staff", "staff=", '&'),
            pass: part("join", "pass=", '&'),
        }
    }

    /// This reads the log up to the first line that has the words, and returns all of that.
    pub fn log_until(&mut self, words: &str) -> String {
        let mut stderr = BufReader::new(self.process.stderr.as_mut().unwrap());
        let mut log = String::new();
        while !log.contains(words) {
            assert!(stderr.read_line(&mut log).unwrap() > 0, "{log}");
        }
        log
    }

    /// This sends SIGKILL.
    pub fn kill(self) {
        drop(self);
    }

    /// This returns the whole response. The path is sent as it is written.
    pub fn get(&self, path: &str) -> String {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        write!(
            stream,
            "GET {path} HTTP/1.1\r\nHost: {}\r\nConnection: close\r\n\r\n",
            self.host
        )
        .unwrap();
        let mut response = String::new();
        stream.read_to_string(&mut response).unwrap();
        response
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
