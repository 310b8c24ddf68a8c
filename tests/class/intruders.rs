//! Nobody gets in where they don't belong.

use super::client::{Client, seat};
use super::server::{self, Server};
use serde_json::{Value, json};
use std::fs;
use std::process::Command;

#[test]
fn in_a_hunt_a_phone_is_sent_its_own_flips_and_nothing_else() {
    let folder = server::folder();
    let server = Server::start(folder.path());
    let mut students: Vec<Client> = (0..12)
        .map(|number| Client::student(&server, number))
        .collect();
    let mut teacher = Client::teacher(&server);
    students
        .iter_mut()
        .for_each(|student| student.heard.clear());
    teacher.show("Follow");

    for (number, student) in students.iter_mut().enumerate() {
        student.wait_for("Follow");
        let mut seen = Vec::new();
        let mut position = number;
        while student.hunt()["progress"] == "Hunting" {
            student.act(json!({"Flip": position})).unwrap();
            let card = student.hunt()["seen"][seen.len()][1].as_u64().unwrap() as usize;
            seen.push(json!([position, card]));
            position = card;
        }

        // Each message has to be exactly what this student could have worked out.
        let mut flips = 0;
        for update in &student.heard {
            if update["Done"].is_number() {
                flips += 1;
            } else if *update != "Ping" {
                let hunt = &update["Phone"]["task"]["Hunt"];
                let count = hunt["seen"].as_array().unwrap().len();
                assert!(count <= flips + 1);
                let hunt = json!({
                    "cards": 12, "number": number, "seen": seen[..count],
                    "progress": hunt["progress"].as_str(),
                });
                let name = format!("student {number}");
                let view = json!({
                    "student": number, "name": name, "hides_names": false, "part": "Follow",
                    "round": 1, "is_closed": false, "task": {"Hunt": hunt},
                });
                assert_eq!(*update, json!({"Phone": view}));
            }
        }
    }
}

#[test]
fn the_teachers_controls_need_the_key_which_is_never_logged() {
    let folder = server::folder();
    let mut server = Server::start(folder.path());
    let mut student = Client::student(&server, 1);
    for request in [
        json!({"Command": [0, {"Show": "Swap"}]}),
        json!({"Rename": "Mine"}),
        json!({"Results": server.room}),
        json!({"End": [server.room]}),
    ] {
        assert_eq!(student.ask(request.clone()), Err(json!("NotYours")));
        assert_eq!(Client::new(&server).ask(request), Err(json!("NotYours")));
    }
    let key = server.key.clone();
    let as_teacher =
        |key: &str| json!({"Teacher": {"key": key, "destination": {"Room": server.room}}});
    assert_eq!(
        student.ask(json!({"Hello": [3, as_teacher(&key)]})),
        Err(json!("NotYours"))
    );
    for wrong in ["", &key[..31], &server.pass, &format!("{key}0")] {
        assert_eq!(
            Client::greeting(&server, as_teacher(wrong)).err(),
            Some(json!("WrongKey"))
        );
    }
    Client::teacher(&server).show("Predict");
    assert_eq!(key.len(), 32);
    let _ = Client::teacher(&server).ask(json!({"End": [server.room]}));
    let log = server.log_until("ended the class");
    assert!(!log.contains(&key[..16]), "{log}");
}

#[test]
fn anothers_name_does_not_give_their_seat() {
    let folder = server::folder();
    let server = Server::start(folder.path());
    let _owner = Client::student(&server, 1);
    Client::teacher(&server).show("Guess");
    let mut other = Client::visitor(&server, &server.room, 2).unwrap();
    assert_eq!(
        other.ask(json!({"Act": [1, {"Flip": 0}]})),
        Err(json!({"ByRoom": "NoSeat"}))
    );
    other
        .ask(json!({"Join": ["student 1", "SamePerson"]}))
        .unwrap();
    assert_eq!(other.latest("JoinState"), "AwaitingTeacher");
    assert_eq!(
        other.ask(json!({"Act": [1, {"Flip": 0}]})),
        Err(json!({"ByRoom": "NoSeat"}))
    );
    other.join("student 1").unwrap();
    assert_eq!(
        (&other.latest("Phone")["name"], &other.hunt()["number"]),
        (&json!("student 1 (2)"), &json!(1))
    );
}

#[test]
fn guessing_at_codes_is_slowed_but_the_qr_code_and_a_seat_still_get_in() {
    let folder = server::folder();
    let server = Server::start(folder.path());
    Client::student(&server, 1);
    let wrong = if server.room == "BBBBB" {
        "CCCCC"
    } else {
        "BBBBB"
    };
    let guess = |_| Client::visitor(&server, wrong, 2).err().unwrap();
    let answers: Vec<Value> = (0..100).map(guess).collect();
    let told = answers.iter().filter(|answer| *answer == "NoRoom").count();
    assert!(
        (40..60).contains(&told) && answers.contains(&json!("TooManyGuesses")),
        "{told}"
    );

    assert!(Client::visitor(&server, &server.room, 1).is_ok());
    let scanned = json!({"Student": {"room": server.room, "pass": server.pass, "seat": seat(3)}});
    assert!(Client::greeting(&server, scanned).is_ok());
}

#[test]
fn only_its_own_page_or_the_public_one_may_connect() {
    let folder = server::folder();
    let server = Server::start(folder.path());
    for origin in [
        "http://elsewhere.test",
        "null",
        "http://127.0.0.1:1",
        &format!("http://{}.test", server.host),
    ] {
        assert!(Client::from_origin(&server, origin).is_none(), "{origin}");
    }
    drop(server);

    // Its links then don't say where it listens, but its log does.
    let mut command = Command::new(server::PROGRAM);
    command
        .args(server::arguments(folder.path()))
        .args(["--public-url", "https://school.test/cards"]);
    let mut server = Server::start_by(&mut command);
    assert_eq!(server.host, "school.test");
    let log = server.log_until("The rooms are in");
    let (_, from_address) = log.split_once("Listening on ").unwrap();
    server.host = from_address.split_once(". ").unwrap().0.to_owned();
    assert!(Client::from_origin(&server, "https://school.test").is_some());
    assert!(Client::from_origin(&server, "http://school.test").is_none());
    assert!(
        server
            .get("/")
            .contains(r#"href="https://school.test/cards/""#)
    );
}

#[test]
fn it_serves_its_site_with_a_policy_and_no_other_file() {
    let folder = server::folder();
    let site = folder.path().join("site");
    fs::write(folder.path().join("outside.txt"), "private").unwrap();
    fs::write(site.join(".hidden.txt"), "private").unwrap();
    #[cfg(unix)]
    std::os::unix::fs::symlink("../outside.txt", site.join("link.txt")).unwrap();
    let server = Server::start(folder.path());

    let page = server.get("/");
    assert!(page.contains("content-security-policy: default-src 'self'; script-src 'self' 'wasm-unsafe-eval' blob: 'sha256-"));
    assert!(
        server
            .get("/card-trick-1.wasm")
            .contains("content-type: application/wasm")
    );
    assert!(
        server
            .get("/bcdfg")
            .contains("location: ./#/join?room=BCDFG")
    );
    let with_slash = server.get("/bcdfg/");
    assert!(with_slash.contains("location: ../#/join?room=BCDFG"));
    let absolute = format!("/{}", folder.path().join("outside.txt").display());
    for path in [
        "/../outside.txt",
        "/%2e%2e/outside.txt",
        "/..%2fclass.sqlite",
        "/link.txt",
        "/.hidden.txt",
        &absolute,
    ] {
        assert!(server.get(path).starts_with("HTTP/1.1 404"), "{path}");
    }
}
