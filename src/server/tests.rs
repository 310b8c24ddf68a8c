//! These tests feed the reader and the room service whatever a stranger might send.

use super::addresses::Addresses;
use super::connection::read;
use super::database::Database;
use super::room_service::{RoomRequest, RoomService};
use crate::activity::class::{
    Identity, LessonPart, Room, RoundId, SlideId, StudentAction, TeacherCommand,
};
use crate::formats::class::{
    ClientMessage, Destination, Hello, NumberedMessage, ServerMessage, VERSION,
};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use std::time::Instant;
use tokio::sync::mpsc;

const TEACHER: u64 = 0;

fn number() -> impl Strategy<Value = usize> {
    prop_oneof![9 => 0_usize..9, 1 => any::<usize>()]
}

fn request() -> impl Strategy<Value = ClientMessage> {
    let round = || (0_u32..5).prop_map(RoundId);
    let act = prop_oneof![
        number().prop_map(StudentAction::Vote),
        number().prop_map(StudentAction::Flip),
        (number(), number()).prop_map(|(a, b)| StudentAction::Propose(a, b)),
        (number(), number())
            .prop_map(|(question, choice)| StudentAction::Answer { question, choice }),
    ];
    let swap = proptest::option::of((number(), number()));
    let command = prop_oneof![
        3 => select(&LessonPart::ALL[..]).prop_map(TeacherCommand::Show),
        1 => number().prop_map(TeacherCommand::Step),
        1 => Just(TeacherCommand::Repeat),
        1 => swap.prop_map(TeacherCommand::Swap),
        1 => (number(), any::<bool>()).prop_map(|(id, is_granted)| TeacherCommand::AnswerClaim(id, is_granted)),
        1 => number().prop_map(TeacherCommand::Remove),
    ];
    let name = prop_oneof![any::<String>(), Just("Sam".to_owned())];
    let identity = select(
        &[
            Identity::NotAsked,
            Identity::SamePerson,
            Identity::AnotherPerson,
        ][..],
    );
    prop_oneof![
        2 => (name, identity).prop_map(|(name, identity)| ClientMessage::Join(name, identity)),
        8 => (round(), act).prop_map(|(round, act)| ClientMessage::Act(round, act)),
        6 => (0_u32..3, command).prop_map(|(slide, command)| ClientMessage::Command(SlideId(slide), command)),
        1 => any::<String>().prop_map(ClientMessage::Rename),
    ]
}

/// A request is JSON, in which one character is now and then replaced with something awkward.
fn message() -> impl Strategy<Value = String> {
    let junk = select(&["", "\"", "[", "}", "-1", "1e99", "null", "\\ud800", "\0"][..]);
    let damage = proptest::option::weighted(0.2, (any::<Index>(), junk));
    (request(), damage).prop_map(|(request, damage)| {
        let text = serde_json::to_string(&NumberedMessage(1, request)).unwrap();
        let mut signs: Vec<String> = text.chars().map(String::from).collect();
        if let Some((place, junk)) = damage {
            *place.get_mut(&mut signs) = junk.into();
        }
        signs.concat()
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn any_text_is_read_or_refused(text in any::<String>(), depth in 0_usize..5000) {
        prop_assert!(read(&text).is_err());
        prop_assert!(read(&"[".repeat(depth)).is_err());
    }

    #[test]
    fn any_messages_get_one_answer_each_and_leave_one_room_on_disk_and_with_the_teacher(
        messages in proptest::collection::vec((0_u64..4, message()), 0..120),
    ) {
        let folder = tempfile::tempdir().unwrap();
        let database = Database::open(&folder.path().join("class")).unwrap();
        let address = "127.0.0.1:1".parse().unwrap();
        let mut room_service = RoomService::new(database, Addresses::new(address, None)).unwrap();
        let (room, _) = room_service.resume_or_open().unwrap();

        let mut requests = Vec::new();
        let mut inboxes = Vec::new();
        for connection in 0..4 {
            let (outbox, inbox) = mpsc::channel(1000);
            let hello = match connection {
                TEACHER => Hello::Teacher { key: room_service.keys().teacher.clone(), destination: Destination::Room(room.clone()) },
                _ => Hello::Student { room: room.clone(), pass: None, seat: format!("{connection:032}") },
            };
            requests.push(RoomRequest::Connected { connection, peer: address.ip(), outbox });
            requests.push(RoomRequest::Message(connection, NumberedMessage(0, ClientMessage::Hello(VERSION, hello))));
            inboxes.push((inbox, 1));
        }
        for (connection, text) in messages {
            if let Ok(request) = read(&text) {
                requests.push(RoomRequest::Message(connection, request));
                inboxes[connection as usize].1 += 1;
            }
        }
        room_service.handle(requests.into_iter().chain([RoomRequest::Tick(1, Instant::now())]));

        let mut teachers_copy = Room::new(0);
        for (connection, (mut inbox, requests)) in (0..).zip(inboxes) {
            let mut answers = 0;
            while let Ok(update) = inbox.try_recv() {
                answers += usize::from(matches!(update, ServerMessage::Done(_) | ServerMessage::Denied(..)));
                let is_teachers = matches!(update, ServerMessage::History { .. } | ServerMessage::Events(_) | ServerMessage::JoinInfo(_));
                prop_assert!(connection == TEACHER || !is_teachers);
                if let ServerMessage::History { seed, .. } = update {
                    teachers_copy = Room::new(seed);
                }
                if let ServerMessage::History { events, .. } | ServerMessage::Events(events) = update {
                    prop_assert!(events.iter().all(|event| teachers_copy.apply(event) == Ok(true)));
                }
            }
            prop_assert_eq!(answers, requests);
        }
        drop(room_service);
        let stored = Database::open(&folder.path().join("class")).unwrap().rooms().unwrap();
        prop_assert_eq!(&stored[0].room, &teachers_copy);
    }
}
