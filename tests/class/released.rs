//! A database that a release wrote opens whole. If this fails, mend the server.

use super::client::Client;
use super::server::{self, Server};
use serde_json::{Value, json};
use std::fs;
use std::path::Path;
use std::process::Command;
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

/// Two columns have been added, and someone who gave no answer has no score, where they had 0.
fn as_written_today(recorded: &Value) -> String {
    let csv = recorded
        .as_str()
        .unwrap()
        .replace(",,,,,,,0\r\n", ",,,,,,,\r\n");
    csv.replace("\r\n", ",,\r\n")
        .replacen(",,\r\n", ",together,together_flips\r\n", 1)
}

#[test]
fn its_rooms_stay_with_the_teachers_link_and_open_again_after_new_events() {
    let (folder, server, _) = resume();
    let classes = |key| {
        let list = Client::with_key(&server, key, json!("ClassList")).unwrap();
        list.latest("ClassList")["classes"]
            .as_array()
            .unwrap()
            .len()
    };
    assert_eq!([classes(&server.key), classes(&server.staff_key)], [2, 0]);

    let mut teacher = Client::teacher(&server);
    ["Again", "Finale", "Follow"]
        .into_iter()
        .for_each(|part| teacher.show(part));
    let results = teacher.results();
    server.kill();
    assert_eq!(
        Client::teacher(&Server::start(folder.path())).results(),
        results
    );
}

#[test]
fn a_damaged_one_is_not_migrated() {
    let mut file = fs::read(Path::new(RELEASE).join("class.sqlite")).unwrap();
    let event = file
        .windows(6)
        .rposition(|bytes| bytes == b"\"Show\"")
        .unwrap();
    file[event..event + 6].copy_from_slice(b"\"Junk\"");
    let folder = server::folder();
    fs::write(server::data(folder.path()), &file).unwrap();
    let run = Command::new(server::PROGRAM)
        .args(server::arguments(folder.path()))
        .output();
    assert_eq!(run.unwrap().status.code(), Some(2));
    assert!(fs::read(server::data(folder.path())).unwrap() == file);
}

#[test]
fn a_finished_room_gives_the_results_that_it_gave() {
    let (_folder, mut server, recorded) = resume();
    server.room = recorded["finished"]["room"].as_str().unwrap().to_owned();
    assert_eq!(
        Client::teacher(&server).results(),
        as_written_today(&recorded["finished"]["csv"])
    );
}

#[test]
fn a_room_in_mid_lesson_keeps_its_links_and_goes_on_in_the_same_deck() {
    let (_folder, server, recorded) = resume();
    let room = &recorded["unfinished"];
    assert_eq!(server.key, recorded["key"]);
    assert_eq!(server.room, room["room"]);
    assert_eq!(server.pass, room["pass"]);
    assert_eq!(
        Client::teacher(&server).results(),
        as_written_today(&room["csv"])
    );

    // The first student has flipped one card. Any flip that is off the trail would be refused.
    let mut student = Client::visitor(&server, &server.room, 0).unwrap();
    student.wait_for("Follow");
    assert_eq!(json!(student.flipped()), room["flipped"]);
    for position in room["flipsToCome"].as_array().unwrap() {
        student.act(json!({"Flip": position})).unwrap();
    }
    assert_eq!(
        Client::teacher(&server).results(),
        as_written_today(&room["csvAfterThose"])
    );
}
