//! Whatever keeps the server from starting is named, and the file is left as it was.

use super::client::Client;
use super::server::{self, Server};
use std::fs;
use std::path::Path;
use std::process::Command;

fn refusal(arguments: &[String]) -> String {
    let output = Command::new(server::PROGRAM)
        .args(arguments)
        .output()
        .unwrap();
    assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0));
    String::from_utf8(output.stderr).unwrap()
}

fn with_a_class(folder: &Path) -> Vec<u8> {
    let server = Server::start(folder);
    (0..60).for_each(|number| drop(Client::student(&server, number)));
    drop(server);
    fs::read(server::data(folder)).unwrap()
}

#[test]
fn it_resumes_the_last_room_with_the_same_links() {
    let folder = server::folder();
    let links = |server: Server| {
        [&server.room, &server.pass, &server.key, &server.staff_key].map(String::clone)
    };
    assert_eq!(
        links(Server::start(folder.path())),
        links(Server::start(folder.path()))
    );
}

#[test]
fn a_damaged_foreign_or_newer_database_is_refused_and_left_as_it_was() {
    let folder = server::folder();
    let whole = with_a_class(folder.path());
    let changed = |at: usize, bytes: &[u8]| {
        let mut file = whole.clone();
        file[at..at + bytes.len()].copy_from_slice(bytes);
        file
    };
    let event = whole
        .windows(6)
        .position(|bytes| bytes == b"\"Seat\"")
        .unwrap();
    for (file, cause) in [
        (b"name,score\n".repeat(50), "is damaged"),
        (whole[..whole.len() / 2].to_vec(), "is damaged"),
        (changed(whole.len() - 4096, &[0xFF; 64]), "is damaged"),
        (changed(event, b"\"Junk\""), "is damaged"),
        // The header has the schema's version at 60, and the program's mark at 68.
        (changed(60, &[0, 0, 0, 3]), "newer"),
        (changed(68, b"Else"), "another program"),
    ] {
        fs::write(server::data(folder.path()), &file).unwrap();
        let message = refusal(&server::arguments(folder.path()));
        assert!(
            message.contains(cause) && message.contains("class.sqlite"),
            "{message}"
        );
        assert!(
            fs::read(server::data(folder.path())).unwrap() == file,
            "{message}"
        );
    }
}

#[test]
fn a_second_server_on_one_file_or_port_is_refused() {
    let folder = server::folder();
    let server = Server::start(folder.path());
    let mut arguments = server::arguments(folder.path());
    assert!(refusal(&arguments).contains("is in use"));
    let port = arguments.iter().position(|own| own == "--port").unwrap() + 1;
    arguments[port] = server.host.split_once(':').unwrap().1.to_owned();
    assert!(refusal(&arguments).contains("Choose another with --port"));
}

#[test]
fn without_the_page_it_says_how_to_get_one() {
    let folder = server::folder();
    let arguments = ["class", "--address", "127.0.0.1"].map(String::from);
    assert!(refusal(&arguments).contains("scripts/package"));
    fs::remove_file(folder.path().join("site/card-trick-1.wasm")).unwrap();
    assert!(refusal(&server::arguments(folder.path())).contains("is not a built site"));
    assert!(!server::data(folder.path()).exists());
}
