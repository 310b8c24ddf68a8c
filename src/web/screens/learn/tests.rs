use super::LearnScreen;
use super::chapters::CHAPTERS;
use super::model::Action;
use super::slide::{Awaiting, Figure, FigureState};
use crate::activity::Control;
use crate::activity::lesson::{LessonLocation, PAGES, Reply};
use crate::text::Catalogue;
use crate::trick::{Card, Position};

fn page(name: &str, replies: &[Reply]) -> LearnScreen {
    let page = PAGES.iter().position(|&known| known == name).unwrap();
    let mut learn = LearnScreen::at(LessonLocation { page, seed: 7 });
    for &reply in replies {
        let action = if reply == Reply::Next {
            Action::Control(Control::Forward)
        } else {
            Action::Reply(reply)
        };
        learn.update(action, 0);
    }
    learn
}

fn text(learn: &LearnScreen) -> String {
    Catalogue::english().say_all(&learn.slide.text.sentences)
}

fn swap(a: u16, b: u16) -> Reply {
    Reply::Swap(Position::new(a), Position::new(b))
}

#[test]
fn a_clicker_goes_through_every_page_and_back() {
    let mut learn = page("guess", &[]);
    let mut asked = vec![false; CHAPTERS.len()];
    while !(learn.is_last_page() && learn.is_page_over()) {
        assert!(
            !text(&learn).is_empty() && learn.slide.text.was_right.is_none(),
            "{learn:?}"
        );
        asked[learn.location.page] |= !matches!(
            learn.awaiting(),
            Awaiting::Reading | Awaiting::Time(_) | Awaiting::Figure | Awaiting::Nothing
        );
        learn.update(Action::Control(Control::Forward), 0);
    }
    assert!(
        asked.iter().all(|&asked| asked),
        "every page asks something"
    );
    for _ in 0..300 {
        learn.update(Action::Control(Control::Back), 0);
        assert!(!learn.is_playing());
    }
    assert_eq!(learn, page("guess", &[]));
}

#[test]
fn every_question_has_one_right_choice_and_repeats_a_wrong_one() {
    let mut learn = page("guess", &[]);
    while !(learn.is_last_page() && learn.is_page_over()) {
        if let Awaiting::Choice(choices) = learn.awaiting() {
            let is_right = |&index: &usize| {
                let mut answered = learn.clone();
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
                text(&learn)
            );
        }
        learn.update(Action::Control(Control::Forward), 0);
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
    let learn = page("arrows", &[Reply::Flip(Position::new(2))]);
    assert_eq!(
        (learn.slide.text.was_right, learn.slide.frame.flips_left()),
        (Some(false), 4)
    );
    assert!(text(&learn).contains("position 2"));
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
        let mut learn = LearnScreen::at(LessonLocation { seed, ..location });
        let mut went_free = Vec::new();
        let mut longest_lost = 0;
        while !learn.is_page_over() {
            if let Some(Figure::Rooms(prison, FigureState::Over)) = &learn.slide.display.figure {
                went_free.push(prison.followers.goes_free());
                longest_lost = 100 - prison.followers.found();
                assert!(text(&learn).contains(&prison.guessers.found().to_string()));
            }
            if text(&learn).contains("friendly guard") {
                assert_eq!(learn.slide.frame.cycles().unwrap().longest(), longest_lost);
            }
            learn.update(Action::Control(Control::Forward), 0);
        }
        assert_eq!(went_free, [true, false]);
        assert_eq!(learn.slide.frame.out_of_reach(), Some(0));
    }
}
