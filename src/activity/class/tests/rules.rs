//! Nothing that a teacher or a student does by mistake spoils the lesson.

use super::*;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

#[test]
fn trying_the_clicker_in_the_empty_room_leaves_the_lesson_as_it_was() {
    for goes_back in [true, false] {
        let mut tried = Room::new(1);
        while press_forward(&mut tried) {}
        assert_eq!(tried.part(), Ticket);
        while goes_back && press_back(&mut tried) {}
        assert_eq!(tried.part() == Lobby, goes_back);
        (0..28).for_each(|number| drop(join(&mut tried, &number.to_string())));

        let mut untried = room_at(Lobby, 28, 1);
        for part in LessonPart::ALL {
            let [tried, untried] = [&mut tried, &mut untried].map(|room| {
                command(room, Show(part));
                let view = room.projector_view();
                (view.step, view.scene)
            });
            assert_eq!(tried, untried);
        }
    }
}

#[test]
fn back_undoes_each_press_of_forward() {
    let mut taught = finished_lesson(1, 12);
    while press_back(&mut taught) {}
    for mut room in [Room::new(1), Room::by_hands(1, 12), taught] {
        let on_show = |room: &Room| {
            let view = room.projector_view();
            (view.part, view.step, view.scene)
        };
        loop {
            let before = on_show(&room);
            if !press_forward(&mut room) {
                break;
            }
            press_back(&mut room);
            assert_eq!(on_show(&room), before);
            press_forward(&mut room);
        }
        assert_eq!(room.part(), Ticket);
    }
}

#[test]
fn either_button_only_puts_the_qr_code_away() {
    let mut room = room_at(Guess, 12, 1);
    act(&mut room, 0, StudentAction::Flip(0)).unwrap();
    let before = room.projector_view();
    for press in [press_forward, press_back] {
        command(&mut room, ShowInvitation(true));
        press(&mut room);
        assert_eq!(room.projector_view(), before);
    }
}

#[test]
fn a_second_press_does_not_close_the_ticket_before_anyone_has_answered() {
    let mut room = room_at(Ticket, 3, 1);
    assert!(!press_forward(&mut room));
    assert_eq!(try_command(&mut room, Step(1)), Err(RoomRefusal::Invalid));
    assert_eq!(
        act(
            &mut room,
            0,
            StudentAction::Answer {
                question: 0,
                choice: 0
            }
        ),
        Ok(true)
    );
}

#[test]
fn undo_in_swap_a_new_deck_and_remove_leave_finished_results_alone() {
    let slips: [&[TeacherCommand]; 3] = [
        &[
            Show(LessonPart::Swap),
            TeacherCommand::Swap(None),
            Show(Again),
        ],
        &[
            Show(Follow),
            Repeat,
            Show(Guess),
            Repeat,
            Show(Ticket),
            Repeat,
        ],
        &[Remove(0)],
    ];
    let finished = finished_lesson(1, 12);
    for commands in slips {
        let mut room = finished.clone();
        commands.iter().for_each(|&own| command(&mut room, own));
        assert_eq!(room.results(), finished.results());
    }
}

#[test]
fn a_finished_hunt_stays_in_the_results_until_a_later_one_is_finished() {
    let mut room = room_at(Together, 12, 1);
    follow_to_the_end(&mut room);
    let longest = (0..12)
        .max_by_key(|&id| own_hunt(&room, id).seen.len())
        .unwrap();
    let before = room.results()[longest].clone();
    command(&mut room, Show(Follow));
    follow_to_the_end(&mut room);
    let failed = (0..12)
        .find(|&id| own_hunt(&room, id).progress == HuntStatus::Missed)
        .unwrap();
    command(&mut room, Repeat);
    assert_eq!(hunts(&room).origin, DeckOrigin::Shuffled);
    flip_next(&mut room, failed);
    assert_eq!(own_hunt(&room, failed).progress, HuntStatus::Hunting);
    assert_eq!(
        room.results()[failed].hunts[2],
        Some((HuntStatus::Missed, 6))
    );
    assert_eq!(room.results()[longest].hunts[1], before.hunts[1]);
}

#[test]
fn a_hunt_goes_on_after_a_look_at_the_next_part_and_after_it_was_ended() {
    let mut room = room_at(Follow, 12, 1);
    flip_next(&mut room, 0);
    command(&mut room, Show(LessonPart::Swap));
    press_back(&mut room);
    flip_next(&mut room, 1);

    press_forward(&mut room);
    assert_eq!(
        act(&mut room, 2, StudentAction::Flip(2)),
        Err(RoomRefusal::TooLate)
    );
    press_back(&mut room);
    flip_next(&mut room, 2);
    assert_eq!(own_hunt(&room, 0).seen.len(), 1);
}

#[test]
fn a_hunt_after_the_teachers_own_swap_is_found_again() {
    let mut room = room_at(LessonPart::Swap, 12, 1);
    let swap_round = room.swap_poll().swap_round;
    let own = swap_round
        .working_swaps()
        .into_iter()
        .find(|&swap| swap != swap_round.solvers_swap());
    command(&mut room, TeacherCommand::Swap(own));
    press_forward(&mut room);
    flip_next(&mut room, 0);
    command(&mut room, Show(Lobby));
    command(&mut room, Show(Again));
    assert_eq!(hunts(&room).deck, swap_round.deck_after(own));
    assert_eq!(own_hunt(&room, 0).seen.len(), 1);
}

#[test]
fn a_command_means_the_slide_that_its_sender_saw() {
    let mut room = room_at(Follow, 12, 1);
    flip_next(&mut room, 0);
    let late = RoomEvent::Teach(room.slide(), Step(1));
    assert_eq!(room.apply(&late), Ok(true));
    press_back(&mut room);
    assert_eq!(room.apply(&late), Err(RoomRefusal::TooLate));
}

#[test]
fn a_student_in_a_new_browser_asks_for_their_seat_back_by_name() {
    let mut room = room_at(Lobby, 8, 1);
    join(&mut room, "Ari").unwrap();
    command(&mut room, Show(Follow));
    flip_next(&mut room, 8);
    command(&mut room, Lock(true));

    assert_eq!(
        join_as(&mut room, "new", "ari", Identity::NotAsked),
        Err(RoomRefusal::NameTaken)
    );
    for (is_granted, seat) in [(false, Err(JoinState::Open)), (true, Ok(8))] {
        assert_eq!(
            join_as(&mut room, "new", "ari", Identity::SamePerson),
            Ok(true)
        );
        assert_eq!(
            room.roster().in_seat("new"),
            Err(JoinState::AwaitingTeacher)
        );
        command(&mut room, AnswerClaim(8, is_granted));
        assert_eq!(room.roster().in_seat("new"), seat);
    }
    assert_eq!(room.roster().in_seat("seat 8"), Err(JoinState::MovedAway));
    assert_eq!(
        (room.results().len(), own_hunt(&room, 8).seen.len()),
        (9, 1)
    );
}

#[test]
fn forty_stray_joins_make_no_larger_deck_and_one_command_clears_them() {
    let mut room = room_at(Lobby, 70, 1);
    (30..70).for_each(|id| leave(&mut room, id));
    command(&mut room, Show(Guess));
    assert_eq!(hunts(&room).deck.size(), 30);
    command(&mut room, ClearAbsent);
    assert_eq!(room.results().len(), 30);

    room.apply(&RoomEvent::Presence(30, true)).unwrap();
    assert_eq!(own_hunt(&room, 30).cards, 30);
}

#[test]
fn a_sleeping_phone_keeps_its_place_in_the_deck_and_holds_nothing_up() {
    let mut room = room_at(Predict, 12, 1);
    act(&mut room, 0, StudentAction::Vote(0)).unwrap();
    leave(&mut room, 0);
    command(&mut room, Show(Together));
    flip_next(&mut room, 1);
    leave(&mut room, 2);
    let hunts = follow_to_the_end(&mut room);
    assert_eq!((hunts.deck.size(), hunts.solvers_count()), (12, 2));
    assert!(hunts.has_everybody_won());
}

#[test]
fn a_failed_network_does_not_bring_the_ending_on() {
    let mut room = room_at(Together, 12, 1);
    follow(&mut room, 0);
    (1..12).for_each(|id| leave(&mut room, id));
    assert!(!hunts(&room).is_over);
}

#[test]
fn what_did_not_happen_is_empty() {
    let mut room = finished_lesson(1, 12);
    command(&mut room, Step(1));
    join(&mut room, "late").unwrap();
    while press_back(&mut room) {}
    let late = room.results().pop().unwrap();
    assert_eq!(
        (late.name.as_str(), late.score(), late.hunts),
        ("late", None, [None; 4])
    );
}

fn any_command() -> impl Strategy<Value = TeacherCommand> {
    let number = || 0_usize..12;
    prop_oneof![
        4 => select(&LessonPart::ALL[..]).prop_map(Show),
        2 => select(&LessonPart::ALL[..]).prop_map(TeacherCommand::ShowEnd),
        2 => (0_usize..8).prop_map(Step),
        2 => Just(Repeat),
        2 => proptest::option::of((number(), number())).prop_map(TeacherCommand::Swap),
        1 => number().prop_map(Remove),
        1 => Just(ClearAbsent),
        1 => (number(), any::<bool>()).prop_map(|(id, is_granted)| AnswerClaim(id, is_granted)),
        1 => (0_usize..4, number()).prop_map(|(answer, hands)| CountHands { answer, hands }),
        1 => any::<bool>().prop_map(HideNames),
        1 => any::<bool>().prop_map(Lock),
        1 => any::<bool>().prop_map(ShowInvitation),
    ]
}

/// Each piece of work is a student, a column and what that says.
fn finished_work(room: &Room) -> Vec<String> {
    let work = |results: StudentResults| {
        let hunts = results
            .hunts
            .map(|hunt| hunt.filter(|(status, _)| *status != HuntStatus::Hunting));
        let columns = hunts
            .map(|hunt| hunt.map(|own| format!("{own:?}")))
            .into_iter()
            .chain([
                results.prediction.map(|own| own.to_string()),
                results.did_proposal_work.map(|own| own.to_string()),
                results.score().map(|_| format!("{:?}", results.answers)),
            ]);
        let filled = columns
            .enumerate()
            .filter_map(|(column, text)| Some((column, text?)));
        Vec::from_iter(filled.map(|(column, text)| format!("{} {column} {text}", results.name)))
    };
    room.results().into_iter().flat_map(work).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 100, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    /// The students work between the commands, so there is always new work to lose.
    #[test]
    fn no_command_changes_any_finished_work(
        seed in 0_u64..1000,
        steps in proptest::collection::vec((any_command(), 0_usize..8, 0_usize..60), 0..40),
    ) {
        let mut room = finished_lesson(seed, 10);
        let mut random = crate::trick::Random::new(seed, crate::trick::Stream::Rehearsal);
        for (command, ticks, leaver) in steps {
            let before = (finished_work(&room), room.clone());
            if try_command(&mut room, command).is_err() {
                prop_assert_eq!(&room, &before.1);
            }
            prop_assert_eq!(finished_work(&room), before.0);
            prop_assert_eq!(room.results().len(), 10);
            leave(&mut room, leaver);
            (0..ticks).for_each(|_| room.simulate(10, &mut random));
        }
    }
}
