use super::chapters::CHAPTERS;
use super::script::{Ask, Reply};
use super::{Learn, LearnAction};
use crate::text::Catalogue;
use crate::trick::formats::link::{Bookmark, LESSON_PAGES};
use crate::trick::{Card, Position};
use crate::web::playback::Control;

fn page(name: &str, replies: &[Reply]) -> Learn {
    let mut learn = Learn::new(7);
    learn.open(Bookmark { page: LESSON_PAGES.iter().position(|&known| known == name).unwrap(), seed: 7 });
    for &reply in replies {
        learn.apply(
            if reply == Reply::Next { LearnAction::Control(Control::Forward) } else { LearnAction::Reply(reply) },
            0,
        );
    }
    learn
}

fn text(learn: &Learn) -> String {
    learn.slide.sentences.iter().map(|sentence| Catalogue::english().say(sentence)).collect::<Vec<_>>().join(" ")
}

fn swap(a: u16, b: u16) -> Reply {
    Reply::Swap(Position::new(a), Position::new(b))
}

#[test]
fn a_clicker_goes_through_every_page_and_back() {
    let (mut learn, mut asked) = (Learn::new(7), vec![false; CHAPTERS.len()]);
    while !(learn.is_last_page() && learn.slide.ask == Ask::Nothing) {
        assert!(!text(&learn).is_empty() && learn.slide.was_right.is_none(), "{learn:?}");
        asked[learn.bookmark.page] |= !matches!(learn.slide.ask, Ask::Read | Ask::Watch(_) | Ask::Nothing);
        learn.apply(LearnAction::Control(Control::Forward), 0);
    }
    assert!(asked.iter().all(|&asked| asked), "every page asks something");
    for _ in 0..300 {
        learn.apply(LearnAction::Control(Control::Back), 0);
        assert!(!learn.is_playing());
    }
    assert_eq!(learn, Learn::new(7));
}

#[test]
fn every_question_has_one_right_choice_and_repeats_a_wrong_one() {
    let mut learn = Learn::new(7);
    while !(learn.is_last_page() && learn.slide.ask == Ask::Nothing) {
        if let Ask::Choice(choices) = &learn.slide.ask {
            let is_right = |&index: &usize| {
                let mut answered = learn.clone();
                answered.apply(LearnAction::Reply(Reply::Choice(index)), 0);
                let was_right = answered.slide.was_right.unwrap();
                assert!(was_right || text(&answered).contains(&Catalogue::english().say(&choices[index])));
                was_right
            };
            assert_eq!((0..choices.len()).filter(is_right).count(), 1, "{}", text(&learn));
        }
        learn.apply(LearnAction::Control(Control::Forward), 0);
    }
}

#[test]
fn sweeping_the_row_fails_where_the_arrows_succeed() {
    let mut swept = page("guess", &[]);
    swept.apply(LearnAction::Control(Control::END), 0);
    assert!(text(&swept).starts_with("You found one of the three."), "{}", text(&swept));

    let hunt = |positions: &[u16]| {
        positions.iter().map(|&at| Reply::Flip(Position::new(at))).chain([Reply::Next]).collect::<Vec<_>>()
    };
    let followed = page("guess", &[hunt(&[5, 0, 3, 6]), hunt(&[6, 0, 4, 1]), hunt(&[1, 5, 3, 4])].concat());
    assert!(text(&followed).starts_with("You found all three"), "{}", text(&followed));
}

#[test]
fn a_stray_flip_is_explained_and_costs_nothing() {
    let learn = page("arrows", &[Reply::Flip(Position::new(2))]);
    assert_eq!((learn.slide.was_right, learn.slide.frame.flips_left()), (Some(false), 4));
    assert!(text(&learn).contains("position 2"));
}

#[test]
fn the_learners_own_card_and_swap_are_judged() {
    let judged = |name, reply| page(name, &[reply]).slide.was_right;
    assert_eq!([7, 3].map(|value| judged("long", Reply::Card(Card::new(value)))), [Some(true), Some(false)]);
    assert_eq!(
        [swap(0, 7), swap(0, 2), swap(0, 4), swap(0, 3)].map(|swap| judged("cut", swap).unwrap()),
        [true, true, false, false]
    );
    assert!(text(&page("cut", &[swap(0, 3)])).contains("joins 6 and 2 into 8"));
    assert_eq!(page("cut", &[swap(0, 3), Reply::Next]).slide.ask, Ask::Swap);
}
