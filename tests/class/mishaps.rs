//! The server copes with what goes wrong in real rooms.

use super::client::Client;
use super::server::{self, Server};
use serde_json::json;
use std::thread;

#[test]
fn a_tap_that_is_sent_twice_or_again_after_a_reconnect_counts_once() {
    let folder = server::folder();
    let server = Server::start(folder.path());
    let mut student = Client::student(&server, 1);
    let _other = Client::student(&server, 2);
    Client::teacher(&server).show("Guess");
    student.wait_for("Guess");
    student.act(json!({"Flip": 3})).unwrap();
    student.act(json!({"Flip": 3})).unwrap();

    let mut again = Client::student(&server, 1);
    again.act(json!({"Flip": 3})).unwrap();
    assert_eq!(again.latest("Phone"), student.latest("Phone"));
    assert_eq!(again.flipped(), [3]);
}

#[test]
fn twenty_kills_in_mid_hunt_lose_and_double_nothing_that_was_acknowledged() {
    const STUDENTS: usize = 24;
    let folder = server::folder();
    let mut acknowledged = vec![Vec::new(); STUDENTS];
    let mut votes = [None; STUDENTS];
    let mut kills_that_cut_a_flip_short = 0;
    for kill in 0..=20 {
        let server = Server::start(folder.path());
        let mut students: Vec<Client> = (0..STUDENTS)
            .map(|number| Client::student(&server, number))
            .collect();
        if kill > 0 {
            for (student, acknowledged) in students.iter().zip(&mut acknowledged) {
                // A flip that was on its way may have been stored too.
                let flipped = student.flipped();
                assert!(
                    flipped.starts_with(acknowledged) && flipped.len() <= acknowledged.len() + 1
                );
                assert!(flipped.iter().copied().eq(0..flipped.len() as u64));
            }
        }

        let mut teacher = Client::teacher(&server);
        teacher.show("Predict");
        for (number, student) in students.iter_mut().enumerate() {
            student.wait_for("Predict");
            assert_eq!(
                student.latest("Phone")["task"]["Vote"],
                json!(votes[number])
            );
            votes[number] = Some((number + kill) % 4);
            student.act(json!({"Vote": votes[number]})).unwrap();
        }
        teacher.show("Guess");
        if kill > 0 {
            teacher.command(json!("Repeat")).unwrap();
        }
        for student in &mut students {
            student.until(|update| {
                update["Phone"]["task"]["Hunt"]["seen"] == json!([])
                    && update["Phone"]["round"] == kill + 2
            });
        }

        let (sender, first_flips) = std::sync::mpsc::channel();
        let hunt = |mut student: Client| {
            let sender = sender.clone();
            thread::spawn(move || {
                let mut acknowledged = Vec::new();
                for position in 0..12 {
                    match student.act(json!({"Flip": position})) {
                        Ok(()) => acknowledged.push(position),
                        Err(denial) => return (acknowledged, denial.is_null()),
                    }
                    let _ = sender.send(());
                }
                (acknowledged, false)
            })
        };
        let hunts: Vec<_> = students.into_iter().map(hunt).collect();
        first_flips.iter().nth(kill * 2);
        server.kill();
        let (flips, were_cut): (Vec<_>, Vec<_>) =
            hunts.into_iter().map(|hunt| hunt.join().unwrap()).unzip();
        acknowledged = flips;
        kills_that_cut_a_flip_short += usize::from(were_cut.contains(&true));
    }
    assert!(kills_that_cut_a_flip_short >= 20);
}

#[test]
fn a_phone_that_falls_silent_is_dropped_and_the_projector_is_told() {
    let folder = server::folder();
    let server = Server::start(folder.path());
    let _silent = Client::student(&server, 1);
    let mut teacher = Client::teacher(&server);
    let is_absent =
        |update: &serde_json::Value| update["Events"][0] == json!({"Presence": [0, false]});
    teacher.until(is_absent).unwrap();
    // The pings measure the time by the server's own clock, since it sends one every three seconds.
    assert!(
        teacher
            .heard
            .iter()
            .filter(|update| *update == "Ping")
            .count()
            <= 5
    );
}

#[test]
fn a_phone_is_told_when_the_teachers_page_goes_and_when_it_is_back() {
    let folder = server::folder();
    let server = Server::start(folder.path());
    let teacher = Client::teacher(&server);
    let mut student = Client::student(&server, 1);
    assert_eq!(student.latest("TeacherAway"), false);
    drop(teacher);
    student
        .until(|update| update["TeacherAway"] == true)
        .unwrap();
    let _teacher = Client::teacher(&server);
    student
        .until(|update| update["TeacherAway"] == false)
        .unwrap();
}

#[test]
fn a_socket_that_answers_pings_and_never_says_hello_is_closed() {
    let folder = server::folder();
    let server = Server::start(folder.path());
    let mut stranger = Client::new(&server);
    let pings = std::iter::from_fn(|| stranger.until(|update| update == "Ping"));
    assert!(pings.take(4).count() < 4);
}

#[test]
fn a_console_that_nobody_reads_does_not_stall_the_server() {
    let folder = server::folder();
    let server = Server::start(folder.path());
    // Each refusal is logged, and together they are more than a pipe holds.
    for _ in 0..1500 {
        assert!(Client::from_origin(&server, "http://elsewhere.test").is_none());
    }
    assert!(Client::in_new_room(&server, &server.key, "").is_ok());
}

#[test]
fn a_command_from_before_a_restart_does_not_land_on_a_later_slide() {
    let folder = server::folder();
    let server = Server::start(folder.path());
    let mut teacher = Client::teacher(&server);
    let press = json!({"Command": [teacher.slide(), {"Show": "Predict"}]});
    teacher.ask(press.clone()).unwrap();
    teacher.show("Guess");
    server.kill();
    let server = Server::start(folder.path());
    assert_eq!(
        Client::teacher(&server).ask(press),
        Err(json!({"ByRoom": "TooLate"}))
    );
}

#[test]
fn a_deck_is_dealt_for_the_phones_that_are_connected() {
    let folder = server::folder();
    let server = Server::start(folder.path());
    let mut students: Vec<Client> = (0..10)
        .map(|number| Client::student(&server, number))
        .collect();
    (10..50).for_each(|number| Client::student(&server, number).leave());
    Client::teacher(&server).show("Guess");
    students[0].wait_for("Guess");
    assert_eq!(students[0].hunt()["cards"], 10);

    let mut back = Client::student(&server, 10);
    if back.hunt().is_null() {
        back.until(|update| update["Phone"]["task"]["Hunt"].is_object());
    }
    assert_eq!(back.act(json!({"Flip": 0})), Ok(()));
}

#[test]
fn a_phone_that_floods_is_dropped_and_its_neighbour_at_the_same_address_is_not() {
    let folder = server::folder();
    let server = Server::start(folder.path());
    let mut flooder = Client::student(&server, 1);
    let mut neighbour = Client::student(&server, 2);
    Client::teacher(&server).show("Predict");
    for vote in 0..200 {
        flooder.send(json!({"Act": [1, {"Vote": vote % 2}]}));
    }
    neighbour.wait_for("Predict");
    assert_eq!(neighbour.act(json!({"Vote": 2})), Ok(()));
    assert_eq!(flooder.last_words(), "TooFast");
}

#[test]
fn a_phone_that_stops_reading_holds_nobody_up() {
    let folder = server::folder();
    let server = Server::start(folder.path());
    let _deaf = Client::student(&server, 1);
    let mut neighbour = Client::student(&server, 2);
    let mut teacher = Client::teacher(&server);
    for part in ["Swap", "Guess"].repeat(15) {
        teacher.show(part);
        neighbour.wait_for(part);
    }
    assert_eq!(neighbour.act(json!({"Flip": 0})), Ok(()));
}

#[test]
fn names_are_exported_as_text_and_ending_the_class_deletes_them() {
    let folder = server::folder();
    let server = Server::start(folder.path());
    let names = [
        "O'Neil",
        "민준",
        "🙂",
        "<b>\"x\", y</b>",
        "=1+1",
        "o'neil",
        "Zo\u{EB}",
        "Zoe\u{308}",
    ];
    let join = |(number, name)| {
        let mut student = Client::visitor(&server, &server.room, number).unwrap();
        student.join(name).unwrap();
        student
    };
    let mut students: Vec<Client> = names.into_iter().enumerate().map(join).collect();
    let mut teacher = Client::teacher(&server);
    let results = teacher.results();
    let exported = results
        .lines()
        .skip(1)
        .map(|line| line.trim_end_matches(','));
    let quoted = r#""O'Neil" "민준" "🙂" "<b>""x"", y</b>" "'=1+1" "o'neil (2)" "Zoë" "Zoë (2)""#;
    assert_eq!(exported.collect::<Vec<_>>().join(" "), quoted);

    let is_on_disk = || {
        let files = std::fs::read_dir(folder.path()).unwrap().flatten();
        let mut contents = files.filter_map(|file| std::fs::read(file.path()).ok());
        contents.any(|bytes| String::from_utf8_lossy(&bytes).contains("O'Neil"))
    };
    assert!(is_on_disk());
    assert_eq!(
        teacher.ask(json!({"End": [server.room]})),
        Err(serde_json::Value::Null)
    );
    assert_eq!(students.remove(0).last_words(), "Ended");
    assert!(!is_on_disk());
}

#[test]
fn each_limit_is_refused_by_name() {
    let folder = server::folder();
    let server = Server::start(folder.path());
    let mut visitor = Client::visitor(&server, &server.room, 0).unwrap();
    assert_eq!(
        visitor.join(&"x".repeat(41)),
        Err(json!({"ByRoom": "NameTooLong"}))
    );
    visitor.send(json!({"Join": ["x".repeat(4096), "NotAsked"]}));
    assert_eq!(visitor.last_words(), "TooLong");

    thread::scope(|scope| {
        for first in 0..10 {
            let server = &server;
            scope.spawn(move || {
                (first..1000)
                    .step_by(10)
                    .for_each(|number| drop(Client::student(server, number)))
            });
        }
    });
    let mut visitor = Client::visitor(&server, &server.room, 1000).unwrap();
    assert_eq!(visitor.join("one more"), Err(json!({"ByRoom": "Full"})));

    let open_room = || Client::in_new_room(&server, &server.key, "").err();
    assert!((1..200).all(|_| open_room().is_none()));
    assert_eq!(open_room(), Some(json!("TooManyRooms")));
}

/// A limit on the size of files stands in for a full disk.
#[cfg(unix)]
#[test]
fn on_a_full_disk_an_action_is_refused_and_all_before_it_is_kept() {
    let folder = server::folder();
    let mut limited = std::process::Command::new("bash");
    limited.args([
        "-c",
        "trap '' XFSZ; ulimit -f 32; exec \"$@\"",
        "bash",
        server::PROGRAM,
    ]);
    let mut server = Server::start_by(limited.args(server::arguments(folder.path())));
    let mut teacher = Client::teacher(&server);
    let mut joined = 0;
    let (mut refused, before) = loop {
        let before = std::fs::read(server::data(folder.path())).unwrap();
        let mut visitor = Client::visitor(&server, &server.room, joined).unwrap();
        match visitor.join(&"가".repeat(40)) {
            Ok(()) => joined += 1,
            Err(denial) => {
                assert_eq!(denial, "NotSaved");
                break (visitor, before);
            }
        }
    };
    assert_eq!(std::fs::read(server::data(folder.path())).unwrap(), before);
    assert_eq!(
        refused.ask(json!({"Act": [0, {"Vote": 0}]})),
        Err(json!({"ByRoom": "NoSeat"}))
    );
    teacher
        .until(|update| update["Denied"][1] == "NotSaved")
        .unwrap();
    server.log_until("Is the disk full?");
    server.kill();

    let server = Server::start(folder.path());
    assert_eq!(
        Client::teacher(&server).results().lines().count(),
        joined + 1
    );
}
