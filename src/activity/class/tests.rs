use super::*;

fn join(room: &mut Room, name: &str) -> Result<String, RoomRefusal> {
    let seat = format!("seat {} {name}", room.roster.count());
    room.apply(&RoomEvent::Join {
        seat: seat.clone(),
        name: name.into(),
    })?;
    Ok(room
        .phone_view(room.student_in(&seat).unwrap())
        .unwrap()
        .name)
}

fn run_command(room: &mut Room, command: TeacherCommand) -> Result<bool, RoomRefusal> {
    room.apply(&RoomEvent::Command(command))
}

fn act(room: &mut Room, id: StudentId, act: StudentAction) -> Result<bool, RoomRefusal> {
    room.apply(&RoomEvent::Act(id, room.round(), act))
}

fn room_at(part: LessonPart, students: usize, seed: u64) -> Room {
    let mut room = Room::new(seed);
    for number in 0..students {
        join(&mut room, &number.to_string()).unwrap();
    }
    run_command(&mut room, TeacherCommand::Show(part)).unwrap();
    room
}

fn own_hunt(room: &Room, id: StudentId) -> OwnHunt {
    match room.phone_view(id).unwrap().task {
        StudentTask::Hunt(hunt) => hunt,
        other => panic!("{other:?}"),
    }
}

fn hunts(room: &Room) -> ProjectorHunts {
    match room.projector_view(|_| true).scene {
        ProjectorScene::Hunts(hunts) => hunts,
        other => panic!("{other:?}"),
    }
}

fn follow_to_the_end(room: &mut Room) -> ProjectorHunts {
    for id in Vec::from_iter(room.roster.ids()) {
        while own_hunt(room, id).can_flip() {
            let next = own_hunt(room, id).next_on_trail();
            act(room, id, StudentAction::Flip(next)).unwrap();
        }
    }
    hunts(room)
}

#[test]
fn a_class_of_any_size_loses_together_and_after_one_swap_all_win() {
    for students in (1..=33).chain([99, 100, 101, 250]) {
        let mut room = room_at(LessonPart::Follow, students, students as u64);
        let lost = follow_to_the_end(&mut room);
        assert_eq!(lost.cards(), students.clamp(8, 100));
        assert_eq!(lost.flips(), lost.cards().div_ceil(2));
        assert_eq!(
            (lost.summaries.len(), lost.is_over),
            (students.max(8), true)
        );
        assert!(2 * lost.count(HuntStatus::Missed) > lost.summaries.len() || students > 100);
        assert!(lost.count(HuntStatus::Found) > 0);

        run_command(&mut room, TeacherCommand::Show(LessonPart::Again)).unwrap();
        let won = follow_to_the_end(&mut room);
        assert_eq!(won.count(HuntStatus::Found), students.max(8));
        let before = lost.frame();
        let after = won.frame();
        let moved = before
            .positions()
            .filter(|&at| before.card_at(at) != after.card_at(at));
        assert_eq!(moved.count(), 2);
    }
}

#[test]
fn the_second_deck_to_follow_is_chosen_to_win_and_later_ones_are_shuffles() {
    let mut room = room_at(LessonPart::Follow, 20, 1);
    let round = room.round();
    assert_eq!(
        run_command(&mut room, TeacherCommand::Repeat(round)),
        Ok(true)
    );
    assert_eq!(
        run_command(&mut room, TeacherCommand::Repeat(round)),
        Err(RoomRefusal::TooLate)
    );
    let second = follow_to_the_end(&mut room);
    assert_eq!(
        (second.origin, second.count(HuntStatus::Found)),
        (DeckOrigin::ChosenToWin, 20)
    );
    let round = room.round();
    run_command(&mut room, TeacherCommand::Repeat(round)).unwrap();
    assert_eq!(hunts(&room).origin, DeckOrigin::Shuffled);
}

#[test]
fn a_tap_counts_once_and_only_in_its_own_round() {
    let mut room = room_at(LessonPart::Guess, 2, 1);
    let tap = RoomEvent::Act(0, room.round(), StudentAction::Flip(3));
    assert_eq!([room.apply(&tap), room.apply(&tap)], [Ok(true), Ok(false)]);
    assert_eq!(own_hunt(&room, 0).seen.len(), 1);
    run_command(&mut room, TeacherCommand::Show(LessonPart::Follow)).unwrap();
    assert_eq!(room.apply(&tap), Err(RoomRefusal::TooLate));
    assert_eq!(
        act(&mut room, 1, StudentAction::Flip(0)),
        Err(RoomRefusal::OffTheTrail(1))
    );
    run_command(&mut room, TeacherCommand::Show(LessonPart::Guess)).unwrap();
    assert_eq!(own_hunt(&room, 0).seen.len(), 1);
}

#[test]
fn a_latecomer_takes_a_spare_number_or_else_shares_one() {
    for (students, number) in [(5, 5), (8, 0)] {
        let mut room = room_at(LessonPart::Follow, students, 1);
        join(&mut room, "late").unwrap();
        assert_eq!(own_hunt(&room, students).number, number);
    }
}

#[test]
fn a_phones_frame_shows_its_flips_and_nothing_else_even_after_a_miss() {
    let mut room = room_at(LessonPart::Follow, 12, 1);
    let deck = follow_to_the_end(&mut room).frame();
    for id in 0..12 {
        let hunt = own_hunt(&room, id);
        let frame = hunt.frame();
        assert_eq!(frame.face_up_count(), hunt.seen.len());
        assert!(
            frame
                .seen()
                .iter()
                .all(|&(at, card)| deck.card_at(at) == Some(card))
        );
    }
}

#[test]
fn the_clicker_makes_the_most_popular_swap_that_works() {
    let mut room = room_at(LessonPart::Swap, 20, 1);
    let swap_round = room.swap_poll.as_ref().unwrap().swap_round.clone();
    let pairs = (0..20).flat_map(|a| (a + 1..20).map(move |b| (a, b)));
    let (good, bad): (Vec<_>, Vec<_>) = pairs.partition(|&swap| swap_round.works(swap));
    let liked = good[good.len() - 1];
    for (id, (a, b)) in [bad[0], bad[0], bad[0], good[0], liked, liked]
        .into_iter()
        .enumerate()
    {
        act(&mut room, id, StudentAction::Propose(b, a)).unwrap();
    }
    let round = room.round();
    run_command(&mut room, TeacherCommand::Swap(round, Some(bad[0]))).unwrap();
    let forward = room.projector_view(|_| true).forward().unwrap();
    run_command(&mut room, forward).unwrap();
    assert_eq!(room.swap_poll.unwrap().swap_round.made, Some(liked));
}

#[test]
fn names_are_kept_as_text_and_told_apart() {
    let mut room = Room::new(1);
    let mut name = |typed: &str| join(&mut room, typed);
    for typed in ["O'Neil", "민준", "<b>x</b>", "=1+1", "👩‍🚀", &"가".repeat(40)] {
        assert_eq!(name(typed).as_deref(), Ok(typed));
    }
    assert_eq!(
        name(" o'neil\u{200B}\n").as_deref(),
        Ok("o'neil\u{200B} (2)")
    );
    assert_eq!(name("O'Neil").as_deref(), Ok("O'Neil (3)"));
    assert_eq!(name("a\u{202E}b").as_deref(), Ok("ab"));
    assert_eq!(name(" \u{200B} "), Err(RoomRefusal::NoName));
    assert_eq!(name(&"x".repeat(41)), Err(RoomRefusal::NameTooLong));
}

#[test]
fn a_removed_student_leaves_no_trace_and_a_locked_or_full_room_takes_nobody() {
    let mut room = room_at(LessonPart::Predict, MOST_STUDENTS, 1);
    assert_eq!(join(&mut room, "one more"), Err(RoomRefusal::Full));
    act(&mut room, 0, StudentAction::Vote(1)).unwrap();
    run_command(&mut room, TeacherCommand::Remove(0)).unwrap();
    assert_eq!(
        act(&mut room, 0, StudentAction::Vote(2)),
        Err(RoomRefusal::NoSeat)
    );
    assert!(
        room.results()
            .iter()
            .all(|results| results.prediction.is_none())
    );
    run_command(&mut room, TeacherCommand::Lock(true)).unwrap();
    assert_eq!(join(&mut room, "one more"), Err(RoomRefusal::Locked));
}

#[test]
fn a_rehearsal_plays_every_part_and_guessers_find_about_half() {
    let mut found = 0;
    let mut hunts = 0;
    for seed in 0..20 {
        let mut rehearsal = Rehearsal::new(seed, 30, LessonPart::Ticket);
        while rehearsal.has_more_to_do() {
            rehearsal.tick();
        }
        for results in rehearsal.room().results() {
            assert!(results.prediction.is_some() && results.did_proposal_work.is_some());
            assert!(!results.answers.contains(&None));
            assert_eq!(results.hunts[2].unwrap().0, HuntStatus::Found);
            found += usize::from(results.hunts[0].unwrap().0 == HuntStatus::Found);
            hunts += 1;
        }
    }
    // The margin is four standard errors either way.
    assert!(hunts == 600 && found.abs_diff(300) < 49, "{found}");
}

/// A stored room is its seed and its events. If this fails, fix the code and never the expectation.
#[test]
fn pinned_decks_of_a_room() {
    let decks = [LessonPart::Guess, LessonPart::Follow, LessonPart::Again].map(|part| {
        let frame = hunts(&room_at(part, 9, 7)).frame();
        let cards = frame.positions().filter_map(|at| frame.card_at(at));
        cards.map(|card| card.to_string()).collect::<String>()
    });
    assert_eq!(decks, ["275043861", "864723501", "874623501"]);
    assert_eq!(
        room_at(LessonPart::Ticket, 9, 7).ticket.unwrap().seed,
        813_029_094
    );
}
