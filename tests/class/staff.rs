//! On a school's server, each member of staff has classes of their own.

use super::client::Client;
use super::server::{self, Server};
use serde_json::{Value, json};

fn list(server: &Server, key: &str) -> Client {
    Client::with_key(server, key, json!("ClassList")).unwrap()
}

fn personal_key(server: &Server) -> String {
    let list = list(server, &server.staff_key);
    list.latest("ClassList")["key"].as_str().unwrap().to_owned()
}

fn names(list: &Client) -> Vec<&str> {
    let classes = list.latest("ClassList")["classes"].as_array().unwrap();
    classes
        .iter()
        .map(|class| class["name"].as_str().unwrap())
        .collect()
}

#[test]
fn one_teacher_cannot_see_steer_export_or_end_anothers_class() {
    let folder = server::folder();
    let server = Server::start(folder.path());
    let [owner, other] = [(); 2].map(|()| personal_key(&server));
    let mut others_list = list(&server, &other);
    // The names have a space, so that no random key or room code can contain them.
    let mut owners_page = Client::in_new_room(&server, &owner, "Year 7").unwrap();
    let mut others_page = Client::in_new_room(&server, &other, "Year 9").unwrap();

    for room in [owners_page.room(), json!(server.room)] {
        for key in [&other, &server.staff_key] {
            assert_eq!(
                Client::with_key(&server, key, json!({"Room": room})).err(),
                Some(json!("NoRoom"))
            );
        }
        for page in [&mut others_list, &mut others_page] {
            assert_eq!(page.ask(json!({"Results": room})), Err(json!("NoRoom")));
            page.ask(json!({"End": [room]})).unwrap();
        }
    }
    assert_eq!(
        others_list.command(json!({"Show": "Guess"})),
        Err(json!("NotYours"))
    );
    others_page.show("Guess");
    assert_eq!(names(&others_list), ["Year 9"]);
    let heard = json!([others_list.heard, others_page.heard]).to_string();
    assert!(!heard.contains("Year 7"), "{heard}");

    owners_page.results();
    assert_eq!(owners_page.slide(), 0);
    assert_eq!(names(&list(&server, &server.key)), ["Year 9", "Year 7", ""]);
}

#[test]
fn a_students_link_is_no_key() {
    let folder = server::folder();
    let server = Server::start(folder.path());
    let own = personal_key(&server);
    let page = Client::in_new_room(&server, &own, "7b").unwrap();
    let pass = page.latest("JoinInfo")["pass"].as_str().unwrap();
    let (_, secret) = own.split_once('-').unwrap();
    for key in [
        pass,
        secret,
        &format!("{pass}-{secret}"),
        &format!("{}-", server.staff_key),
    ] {
        assert_eq!(
            Client::with_key(&server, key, json!("ClassList")).err(),
            Some(json!("WrongKey"))
        );
    }
    let mut student = Client::visitor(&server, page.room().as_str().unwrap(), 1).unwrap();
    student.join("Sam").unwrap();
    for request in [
        json!({"Results": page.room()}),
        json!({"End": [page.room()]}),
    ] {
        assert_eq!(student.ask(request), Err(json!("NotYours")));
    }
}

#[test]
fn a_personal_key_gets_its_classes_back_after_a_restart_and_ends_several_at_once() {
    let folder = server::folder();
    let server = Server::start(folder.path());
    let own = personal_key(&server);
    let rooms: [Value; 3] =
        ["a", "b", "c"].map(|name| Client::in_new_room(&server, &own, name).unwrap().room());
    Client::visitor(&server, rooms[2].as_str().unwrap(), 1)
        .unwrap()
        .join("Sam")
        .unwrap();
    let printed_room = server.room.clone();
    server.kill();

    let server = Server::start(folder.path());
    assert_eq!(server.room, printed_room);
    let mut list = list(&server, &own);
    let newest = &list.latest("ClassList")["classes"][0];
    assert_eq!(
        (&newest["date"], &newest["students"]),
        (&json!("2027-01-11"), &json!(1))
    );
    assert_eq!(names(&list), ["c", "b", "a"]);
    list.ask(json!({"End": [rooms[0], rooms[2]]})).unwrap();
    assert_eq!(names(&list), ["b"]);
}
