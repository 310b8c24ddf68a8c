//! A database that a release wrote opens whole. If this fails, mend the server.

use super::client::Client;
use super::server::{self, Server};
use serde_json::{Value, json};
use std::fs;
use std::path::Path;
use tempfile::TempDir;

const RELEASE: &str = "tests/released/a935dac";

/// This starts a server on a copy of the release's database, and returns what was recorded beside that.
fn resume() -> (TempDir, Server, Value) {
    let release = Path::new(RELEASE);
    let folder = server::folder();
    fs::copy(release.join("class.sqlite"), server::data(folder.path())).unwrap();
    let server = Server::start(folder.path());
    let recorded = fs::read_to_string(release.join("class.json")).unwrap();
    (folder, server, serde_json::from_str(&recorded).unwrap())
}

#[test]
fn a_finished_room_gives_the_results_that_it_gave() {
    let (_folder, mut server, recorded) = resume();
    server.room = recorded["finished"]["room"].as_str().unwrap().to_owned();
    assert_eq!(
        Client::teacher(&server).results(),
        recorded["finished"]["csv"]
    );
}

#[test]
fn a_room_in_mid_lesson_keeps_its_links_and_goes_on_in_the_same_deck() {
    let (_folder, server, recorded) = resume();
    let room = &recorded["unfinished"];
    assert_eq!(server.key, recorded["key"]);
    assert_eq!(server.room, room["room"]);
    assert_eq!(server.pass, room["pass"]);
    assert_eq!(Client::teacher(&server).results(), room["csv"]);

    // The first student has flipped one card. Any flip that is off the trail would be refused.
    let mut student = Client::visitor(&server, &server.room, 0).unwrap();
    student.wait_for("Follow");
    assert_eq!(json!(student.flipped()), room["flipped"]);
    for position in room["flipsToCome"].as_array().unwrap() {
        student.act(json!({"Flip": position})).unwrap();
    }
    assert_eq!(Client::teacher(&server).results(), room["csvAfterThose"]);
}
