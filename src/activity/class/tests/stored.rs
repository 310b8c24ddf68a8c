//! A stored room is its seed and its events. If one of these fails, fix the code and never the
//! expectation.

use super::*;
use crate::activity::class::event::FirstVersionCommand as Old;

fn written(deck: &crate::trick::Deck) -> String {
    deck.cards().iter().map(ToString::to_string).collect()
}

fn old_command(room: &mut Room, command: Old) {
    room.apply(&RoomEvent::Command(command)).unwrap();
}

fn old_room_at(part: LessonPart) -> Room {
    let mut room = Room::new(7);
    for name in ["\u{2800}", "1", "2", "3", "4", "5", "6", "7", "8"].map(String::from) {
        room.apply(&RoomEvent::Join {
            seat: name.clone(),
            name,
        })
        .unwrap();
    }
    old_command(&mut room, Old::Show(part));
    room
}

#[test]
fn pinned_decks_of_a_room() {
    let decks = LessonPart::HUNTS.map(|part| written(&hunts(&room_at(part, 9, 7)).deck));
    assert_eq!(decks, ["024651387", "415782360", "462380517", "462380715"]);
}

/// A phone may have loaded another release than the projector.
#[test]
fn pinned_code_of_a_show_of_hands() {
    let codes = PartCodes::new(ClassPlan {
        is_by_hands: true,
        seed: 5,
        students: 28,
    });
    let mut room = Room::by_hands(5, 28);
    command(&mut room, Show(Again));
    assert_eq!(codes.on_show(&room), Some(72287));
}

#[test]
fn pinned_questions_of_a_seed() {
    let described = |question: &TicketQuestion| {
        let numbers = Vec::from_iter(question.choices.iter().map(|&(number, _)| number));
        format!(
            "{} {numbers:?} {}",
            written(question.setup.deck()),
            question.answer()
        )
    };
    let questions = QuestionSet::Lesson(7).questions();
    assert_eq!(
        Vec::from_iter(questions.iter().map(described)),
        [
            "304561827 [4, 5, 6, 9] 5",
            "31085941611027 [12, 6, 7, 1] 7",
            "50173610211498 [8, 7, 10, 3] 7"
        ]
    );
}

#[test]
fn pinned_decks_of_a_room_from_version_1() {
    let decks = [Guess, Follow, Again].map(|part| written(&hunts(&old_room_at(part)).deck));
    assert_eq!(decks, ["275043861", "864723501", "874623501"]);
    let StudentTask::Answer { questions, .. } = old_room_at(Ticket).phone_view(0).unwrap().task
    else {
        panic!("the ticket is on show");
    };
    assert_eq!(questions, QuestionSet::Practice(813_029_094));
}

#[test]
fn what_version_1_erased_stays_erased_and_its_room_goes_on() {
    let mut room = old_room_at(Follow);
    follow_to_the_end(&mut room);
    old_command(&mut room, Old::Remove(1));
    let round = room.shown;
    old_command(&mut room, Old::Repeat(round));
    assert_eq!(hunts(&room).origin, DeckOrigin::ChosenToWin);
    assert_eq!(
        Vec::from_iter(room.results().iter().map(|own| own.hunts)),
        [[None; 4]; 8]
    );

    old_command(&mut room, Old::Show(LessonPart::Swap));
    press_forward(&mut room);
    press_forward(&mut room);
    assert!(follow_to_the_end(&mut room).has_everybody_won());
}
