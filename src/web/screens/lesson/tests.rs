use super::LessonScreen;
use super::chapters::CHAPTERS;
use super::model::Action;
use super::slide::{Awaiting, Figure, FigureState};
use crate::activity::Control;
use crate::activity::lesson::{LessonLocation, PAGES, Reply};
use crate::text::Catalogue;
use crate::trick::{Card, Position};

fn page(name: &str, replies: &[Reply]) -> LessonScreen {
    let page = PAGES.iter().position(|&known| known == name).unwrap();
    let mut lesson = LessonScreen::at(LessonLocation { page, seed: 7 });
    for &reply in replies {
        let action = if reply == Reply::Next {
            Action::Control(Control::Forward)
        } else {
            Action::Reply(reply)
        };
        lesson.update(action, 0);
    }
    lesson
}

fn text(lesson: &LessonScreen) -> String {
    Catalogue::english().say_all(&lesson.slide.text.sentences)
}

fn swap(a: u16, b: u16) -> Reply {
    Reply::Swap(Position::new(a), Position::new(b))
}

#[test]
fn a_clicker_goes_through_every_page_and_back() {
    let mut lesson = page("guess", &[]);
    let mut asked = vec![false; CHAPTERS.len()];
    while !(lesson.is_last_page() && lesson.is_page_over()) {
        assert!(
            !text(&lesson).is_empty() && lesson.slide.text.was_right.is_none(),
            "{lesson:?}"
        );
        asked[lesson.location.page] |= !matches!(
            lesson.awaiting(),
            Awaiting::Reading | Awaiting::Time(_) | Awaiting::Figure | Awaiting::Nothing
        );
        lesson.update(Action::Control(Control::Forward), 0);
    }
    assert!(
        asked.iter().all(|&asked| asked),
        "every page asks something"
    );
    for _ in 0..300 {
        lesson.update(Action::Control(Control::Back), 0);
        assert!(!lesson.is_playing());
    }
    assert_eq!(lesson, page("guess", &[]));
}

#[test]
fn every_question_has_one_right_choice_and_repeats_a_wrong_one() {
    let mut lesson = page("guess", &[]);
    while !(lesson.is_last_page() && lesson.is_page_over()) {
        if let Awaiting::Choice(choices) = lesson.awaiting() {
            let is_right = |&index: &usize| {
                let mut answered = lesson.clone();
                answered.update(Action::Reply(Reply::Choice(index)), 0);
                let was_right = answered.slide.text.was_right.unwrap();
                assert!(
                    was_right
                        || text(&answered).contains(&Catalogue::english().say(&choices[index]))
                );
                was_right
            };
            assert_eq!(
                (0..choices.len()).filter(is_right).count(),
                1,
                "{}",
                text(&lesson)
            );
        }
        lesson.update(Action::Control(Control::Forward), 0);
    }
}

#[test]
fn sweeping_the_row_fails_where_the_arrows_succeed() {
    let mut swept = page("guess", &[]);
    swept.update(Action::Control(Control::END), 0);
    assert!(
        text(&swept).starts_with("You found one of the three."),
        "{}",
        text(&swept)
    );

    let hunt = |positions: &[u16]| {
        positions
            .iter()
            .map(|&at| Reply::Flip(Position::new(at)))
            .chain([Reply::Next])
            .collect::<Vec<_>>()
    };
    let followed = page(
        "guess",
        &[
            hunt(&[5, 0, 3, 6]),
            hunt(&[6, 0, 4, 1]),
            hunt(&[1, 5, 3, 4]),
        ]
        .concat(),
    );
    assert!(
        text(&followed).starts_with("You found all three"),
        "{}",
        text(&followed)
    );
}

#[test]
fn a_stray_flip_is_explained_and_costs_nothing() {
    let lesson = page("arrows", &[Reply::Flip(Position::new(2))]);
    assert_eq!(
        (lesson.slide.text.was_right, lesson.slide.frame.flips_left()),
        (Some(false), 4)
    );
    assert!(text(&lesson).contains("position 2"));
}

#[test]
fn the_learners_own_card_and_swap_are_judged() {
    let judged = |name, reply| page(name, &[reply]).slide.text.was_right;
    assert_eq!(
        [7, 3].map(|value| judged("long", Reply::Card(Card::new(value)))),
        [Some(true), Some(false)]
    );
    assert_eq!(
        [swap(0, 7), swap(0, 2), swap(0, 4), swap(0, 3)].map(|swap| judged("cut", swap).unwrap()),
        [true, true, false, false]
    );
    assert!(text(&page("cut", &[swap(0, 3)])).contains("joins 6 and 2 into 8"));
    assert_eq!(
        page("cut", &[swap(0, 3), Reply::Next]).awaiting(),
        &Awaiting::Swap
    );
}

#[test]
fn the_followers_go_free_in_the_first_shuffle_and_need_the_guard_in_the_second() {
    for seed in 0..20 {
        let location = page("prisoners", &[]).location;
        let mut lesson = LessonScreen::at(LessonLocation { seed, ..location });
        let mut went_free = Vec::new();
        let mut longest_lost = 0;
        while !lesson.is_page_over() {
            if let Some(Figure::Rooms(prison, FigureState::Over)) = &lesson.slide.display.figure {
                went_free.push(prison.followers.goes_free());
                longest_lost = 100 - prison.followers.found();
                assert!(text(&lesson).contains(&prison.guessers.found().to_string()));
            }
            if text(&lesson).contains("friendly guard") {
                assert_eq!(lesson.slide.frame.cycles().unwrap().longest(), longest_lost);
            }
            lesson.update(Action::Control(Control::Forward), 0);
        }
        assert_eq!(went_free, [true, false]);
        assert_eq!(lesson.slide.frame.out_of_reach(), Some(0));
    }
}
