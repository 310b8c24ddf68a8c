//! In a show of hands, the phones and the projector agree without any connection.

use super::*;

fn plan(seed: u64, students: usize) -> ClassPlan {
    ClassPlan {
        is_by_hands: true,
        seed,
        students,
    }
}

fn projected(class: &LocalClass) -> ProjectorHunts {
    match class.projector_view().scene {
        ProjectorScene::Hunts(hunts) => hunts,
        other => panic!("{other:?}"),
    }
}

#[test]
fn each_phone_that_types_the_codes_ends_as_the_projector_says() {
    for (seed, students) in [(5, 28), (1, 3), (2, 9), (3, 100)] {
        let codes = PartCodes::new(plan(seed, students));
        let mut projector = LocalClass::new(plan(seed, students));
        projector.apply(RoomEvent::Presence(1, false)).unwrap();
        let mut phones = vec![Room::by_hands(seed, students); 2];
        for part in [Together, Follow, Again] {
            if part == Again {
                projector.go_to(LessonPart::Swap);
                let swap = projector
                    .room()
                    .swap_poll()
                    .swap_round
                    .working_swaps()
                    .pop();
                projector.command(TeacherCommand::Swap(swap));
                // The second phone comes late, and has seen no other part.
                phones[1] = Room::by_hands(seed, students);
            }
            projector.go_to(part);
            let code = codes.on_show(projector.room()).unwrap().to_string();
            assert!(
                projected(&projector)
                    .summaries
                    .iter()
                    .all(|own| own.flips == 0)
            );
            projector.command(Step(1));
            while projector.is_moving() {
                projector.tick();
            }
            let summaries = projected(&projector).summaries;
            assert_eq!(summaries[1].student, None);
            for (phone, id) in phones.iter_mut().zip([0, students - 1]) {
                codes
                    .commands(&code)
                    .unwrap()
                    .into_iter()
                    .for_each(|own| command(phone, own));
                follow(phone, id);
                let own = own_hunt(phone, id);
                let summary = summaries[own.number];
                assert_eq!(
                    (summary.student, summary.progress, summary.flips),
                    (Some(id), own.progress, own.seen.len())
                );
            }
        }
    }
}

#[test]
fn the_projector_knows_no_guess_until_the_hands_are_counted() {
    let mut class = LocalClass::new(plan(5, 28));
    class.go_to(Guess);
    let scene = |found| ProjectorScene::Hands { found, cards: 28 };
    assert_eq!(class.projector_view().scene, scene(None));
    assert_eq!(class.projector_view().forward(), Some(Show(Together)));
    class.command(CountHands {
        answer: 0,
        hands: 29,
    });
    class.command(CountHands {
        answer: 0,
        hands: 13,
    });
    class.go_to(Lobby);
    class.go_to(Guess);
    assert_eq!(
        LocalClass::from_record(class.record().clone())
            .projector_view()
            .scene,
        scene(Some(13))
    );
}

#[test]
fn one_wrong_digit_or_two_exchanged_never_make_another_code() {
    for seed in 0..20 {
        let codes = PartCodes::new(plan(seed, 100));
        let mut class = LocalClass::new(plan(seed, 100));
        class.go_to(Again);
        let code = codes
            .on_show(class.room())
            .unwrap()
            .to_string()
            .into_bytes();
        let mut slips = Vec::new();
        for place in 0..CODE_DIGITS {
            slips.extend(
                (b'0'..=b'9').map(|digit| [&code[..place], &[digit], &code[place + 1..]].concat()),
            );
            let mut exchanged = code.clone();
            exchanged.swap(place, place.saturating_sub(1));
            slips.push(exchanged);
        }
        for slip in slips.into_iter().filter(|slip| *slip != code) {
            assert_eq!(
                codes.commands(str::from_utf8(&slip).unwrap()),
                Err(CodeError::Unknown)
            );
        }
        assert_eq!(codes.commands("1234"), Err(CodeError::NotDigits));
    }
}

#[test]
fn the_largest_class_has_a_code_for_every_swap_that_works() {
    for seed in 0..10 {
        let codes = PartCodes::new(plan(seed, 100));
        let mut room = Room::by_hands(seed, 100);
        let last = room.swap_poll().swap_round.working_swaps().pop();
        for own in [
            Show(LessonPart::Swap),
            TeacherCommand::Swap(last),
            Show(Again),
        ] {
            command(&mut room, own);
        }
        assert!(codes.on_show(&room).is_some());
    }
}

#[test]
fn back_from_the_finale_shows_the_deck_that_the_class_hunted_in() {
    let mut room = Room::by_hands(5, 28);
    command(&mut room, Show(LessonPart::Swap));
    let swap_round = room.swap_poll().swap_round;
    let mut working = swap_round.working_swaps().into_iter();
    let own = working.find(|&swap| swap != swap_round.solvers_swap());
    command(&mut room, TeacherCommand::Swap(own));
    while room.part() != LessonPart::Finale {
        press_forward(&mut room);
    }
    press_back(&mut room);
    assert_eq!(hunts(&room).deck, swap_round.deck_after(own));
}
