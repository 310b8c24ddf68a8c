//! The lesson tells its story in a class of any size.

use super::*;
use crate::trick::{Outcome, Scene};

#[test]
fn a_class_of_any_size_wins_together_then_loses_and_after_one_swap_wins_again() {
    for students in (1..=33).chain([99, 100, 101, 250]) {
        let hunters = students.max(8);
        let mut room = room_at(Together, students, students as u64);
        assert_eq!(
            follow_to_the_end(&mut room).count(HuntStatus::Found),
            hunters
        );

        press_forward(&mut room);
        let lost = follow_to_the_end(&mut room);
        assert_eq!(lost.deck.size(), students.clamp(8, 100));
        assert_eq!((lost.summaries.len(), lost.is_over), (hunters, true));
        assert!(2 * lost.count(HuntStatus::Missed) > hunters || students > 100);
        assert!(lost.count(HuntStatus::Found) > 0);
        assert_eq!(room.projector_view().forward(), Some(Step(UNTANGLED)));

        command(&mut room, Show(Again));
        let won = follow_to_the_end(&mut room);
        assert!(won.has_everybody_won());
        assert_eq!(won.last_finder, Some(students - 1));
        let pairs = lost.deck.cards().iter().zip(won.deck.cards());
        assert_eq!(pairs.filter(|(before, after)| before != after).count(), 2);
    }
}

#[test]
fn only_the_links_that_have_been_flipped_are_known() {
    let mut room = room_at(Follow, 12, 1);
    assert_eq!(hunts(&room).flipped, [false; 12]);
    flip_next(&mut room, 3);
    assert_eq!(
        hunts(&room).flipped,
        Vec::from_iter((0..12).map(|at| at == 3))
    );
}

#[test]
fn a_student_hunts_again_with_the_number_that_they_lost_with() {
    let mut room = room_at(Follow, 12, 1);
    follow_to_the_end(&mut room);
    leave(&mut room, 0);
    command(&mut room, Show(Again));
    assert_eq!(own_hunt(&room, 5).number, 5);
}

#[test]
fn a_tap_counts_once_and_only_in_its_own_round() {
    let mut room = room_at(Guess, 2, 1);
    let tap = RoomEvent::Act(0, room.shown, StudentAction::Flip(3));
    assert_eq!([room.apply(&tap), room.apply(&tap)], [Ok(true), Ok(false)]);
    command(&mut room, Show(Follow));
    assert_eq!(room.apply(&tap), Err(RoomRefusal::TooLate));
    assert_eq!(
        act(&mut room, 1, StudentAction::Flip(0)),
        Err(RoomRefusal::OffTheTrail(1))
    );
    command(&mut room, Show(Guess));
    assert_eq!(own_hunt(&room, 0).seen.len(), 1);
}

#[test]
fn a_latecomer_takes_a_spare_number_or_else_shares_one() {
    for (students, number) in [(5, 5), (8, 0)] {
        let mut room = room_at(Follow, students, 1);
        join(&mut room, "late").unwrap();
        assert_eq!(own_hunt(&room, students).number, number);
    }
}

#[test]
fn a_phones_frame_shows_its_flips_and_nothing_else_even_after_a_miss() {
    let mut room = room_at(Follow, 12, 1);
    let deck = follow_to_the_end(&mut room).deck;
    for id in 0..12 {
        let hunt = own_hunt(&room, id);
        let frame = hunt.frame();
        assert_eq!(frame.face_up_count(), hunt.seen.len());
        assert!(frame.seen().iter().all(|&(at, card)| deck[at] == card));
    }
}

#[test]
fn the_clicker_makes_the_most_popular_swap_that_works() {
    let mut room = room_at(LessonPart::Swap, 20, 1);
    let swap_round = room.swap_poll().swap_round;
    let pairs = (0..20).flat_map(|a| (a + 1..20).map(move |b| (a, b)));
    let (good, bad): (Vec<_>, Vec<_>) = pairs.partition(|&swap| swap_round.works(swap));
    let mut listed = swap_round.working_swaps();
    listed.sort_unstable();
    assert_eq!(listed, good);

    let liked = good[good.len() - 1];
    for (id, (a, b)) in [bad[0], bad[0], bad[0], good[0], liked, liked]
        .into_iter()
        .enumerate()
    {
        act(&mut room, id, StudentAction::Propose(b, a)).unwrap();
    }
    command(&mut room, TeacherCommand::Swap(Some(bad[0])));
    // The first press lets the class try again.
    press_forward(&mut room);
    assert!(!room.phone_view(0).unwrap().is_closed);
    assert_eq!(
        room.projector_view().forward(),
        Some(TeacherCommand::Swap(Some(liked)))
    );
}

#[test]
fn the_finale_has_this_classs_size_and_vote() {
    let mut room = finished_lesson(1, 28);
    command(&mut room, Show(LessonPart::Finale));
    let ProjectorScene::Finale(finale) = room.projector_view().scene else {
        panic!("the finale is on show");
    };
    assert_eq!(
        (finale.cards, finale.hunters, finale.votes.iter().sum()),
        (28, 28, 28)
    );
}

#[test]
fn no_phone_has_a_questions_mark_before_the_projector_shows_its_answer() {
    let mut room = finished_lesson(1, 12);
    let mut steps = Vec::new();
    while press_forward(&mut room) {
        let (ProjectorScene::Review(review), StudentTask::Answer { marked, .. }) = (
            room.projector_view().scene,
            room.phone_view(0).unwrap().task,
        ) else {
            panic!("the class is going through the ticket");
        };
        steps.push((review.shows_answer, marked));
    }
    let expected = [
        (false, 0),
        (true, 1),
        (false, 1),
        (true, 2),
        (false, 2),
        (true, 3),
    ];
    assert_eq!(steps, expected);
}

#[test]
fn each_question_has_four_numbers_and_playing_it_gives_the_right_one() {
    for seed in 0..200 {
        let [flips, fail, swap] = &QuestionSet::Lesson(seed).questions()[..] else {
            panic!("a ticket has three questions");
        };
        for question in [flips, fail, swap] {
            let numbers = question.choices.iter().map(|&(number, _)| number);
            assert_eq!(
                std::collections::BTreeSet::from_iter(numbers).len(),
                CHOICES
            );
        }
        let end = |question: &TicketQuestion, answer| question.played_with(answer).pop().unwrap();
        assert_eq!(end(flips, flips.answer()).outcome(), Some(Outcome::Won));
        assert_ne!(end(flips, flips.answer() - 1).outcome(), Some(Outcome::Won));
        assert_eq!(fail.frame().cycles().unwrap().out_of_reach(), fail.answer());
        assert_ne!(end(fail, 0).outcome(), Some(Outcome::Won));
        let swapped = &swap.played_with(0)[1];
        assert!(matches!(swapped.scene(), Scene::Swap { .. }));
        assert_eq!(swapped.cycles().unwrap().longest(), swap.answer());
    }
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
    for blank in [" \u{200B} ", "\u{2800}", "\u{3164}\u{FE0F}"] {
        assert_eq!(name(blank), Err(RoomRefusal::NoName));
    }
    assert_eq!(name(&"x".repeat(41)), Err(RoomRefusal::NameTooLong));
}

#[test]
fn a_locked_or_full_room_takes_nobody() {
    let mut room = room_at(Predict, 2, 1);
    command(&mut room, Lock(true));
    assert_eq!(join(&mut room, "one more"), Err(RoomRefusal::Locked));
    command(&mut room, Lock(false));
    let seat = |number: usize| RoomEvent::Seat {
        seat: number.to_string(),
        name: number.to_string(),
    };
    assert!((2..MOST_STUDENTS).all(|number| room.apply(&seat(number)) == Ok(true)));
    assert_eq!(join(&mut room, "one more"), Err(RoomRefusal::Full));
}

#[test]
fn a_rehearsal_plays_every_part_and_guessers_find_about_half() {
    let all = (0..20).flat_map(|seed| finished_lesson(seed, 30).results());
    let mut guesses = Vec::new();
    for results in all {
        assert!(results.prediction.is_some() && results.did_proposal_work.is_some());
        assert!(!results.answers.contains(&None));
        let [guess, together, _, again] = results.hunts.map(|hunt| hunt.unwrap().0);
        assert_eq!([together, again], [HuntStatus::Found; 2]);
        guesses.push(guess);
    }
    let found = guesses
        .iter()
        .filter(|&&own| own == HuntStatus::Found)
        .count();
    // The margin is four standard errors either way.
    assert!(guesses.len() == 600 && found.abs_diff(300) < 49, "{found}");
}

#[test]
fn a_rehearsals_record_makes_the_same_class_in_another_window() {
    let mut class = LocalClass::new(ClassPlan {
        is_by_hands: false,
        seed: 3,
        students: 12,
    });
    class.go_to(Follow);
    (0..3).for_each(|_| class.tick());
    class.command(Step(1));
    assert_eq!(LocalClass::from_record(class.record().clone()), class);
}
