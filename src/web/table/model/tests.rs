use super::TableAction::*;
use super::{Table, TableAction};
use crate::trick::formats::link::{Moment, Route};
use crate::trick::{self, Card, Move, Outcome, Phase, Position, Role, Viewer};
use crate::web::playback::Control::{self as Transport, Back, Forward, Seek, Tick, Toggle};

/// One cycle of six, which the solver cuts by swapping positions 1 and 4.
const SIX: &str = "deck=1,2,3,4,5,0&swaps=1&flips=3&target=2";

fn table(keys: &str, actions: &[TableAction]) -> Table {
    then(Table::new(Moment::linked(&format!("{SIX}&{keys}")), true), actions)
}

fn then(mut table: Table, actions: &[TableAction]) -> Table {
    actions.iter().for_each(|action| table.apply(action.clone(), 1));
    table
}

fn flip(position: u16) -> TableAction {
    Flip(Position::new(position))
}

fn swap(a: u16, b: u16) -> TableAction {
    Swap(Position::new(a), Position::new(b))
}

#[test]
fn the_opening_needs_three_swaps_and_waits_for_a_card_to_be_named() {
    let opening = Table::new(Table::opening_game(), false).into_opening();
    let waiting = then(opening, &[Control(Toggle), Control(Tick), Control(Tick), Control(Tick), Control(Tick)]);
    assert_eq!((waiting.frame().swaps_used, waiting.is_asking_for_target()), (3, true));
    assert!(!waiting.playback.is_playing());

    let named = then(waiting, &[ChooseTarget(Card::new(40))]);
    assert_eq!((named.frame().target, named.playback.is_playing()), (Some(Card::new(40)), true));

    let explained = then(named, &[Control(Transport::END), ShowHow]);
    assert_eq!((explained.frame().viewer, explained.playback.step()), (Viewer::Student, 0));
    assert_eq!((explained.setup().target(), explained.is_opening), (Card::new(40), false));
}

#[test]
fn once_the_target_is_known_earlier_steps_stay_face_down() {
    let face_up = |actions: &[TableAction]| table("second=you", actions).frame().cards.iter().flatten().count();
    assert_eq!(face_up(&[Control(Seek(2)), Control(Back)]), 6);
    assert_eq!(face_up(&[Control(Seek(3)), Control(Seek(0))]), 0);
    assert_eq!(face_up(&[Control(Seek(3)), GiveUp, Control(Seek(0))]), 6);
    assert_eq!(table("second=you&moves=done,f0&step=0", &[]).frame().viewer, Viewer::Hunter);
}

#[test]
fn flips_are_never_refunded_or_wasted_on_a_face_up_card() {
    let table = table("second=you&step=end", &[flip(0), flip(0), Control(Seek(3)), flip(1)]);
    assert_eq!((table.frame().seen.len(), table.playback.is_at_end()), (2, true));

    let seat = |seat| Seat(Role::Second, seat);
    let table = then(table, &[Control(Seek(3)), seat(trick::Seat::Solver), seat(trick::Seat::You)]);
    assert_eq!(table.frame().flips_left(), 1);
}

#[test]
fn no_setting_shows_a_hunter_the_deck_or_refunds_their_flips() {
    let hunting = Table::new(Moment::linked("seed=3&target=5&second=you&moves=done,f0&step=end"), true);
    for action in [SetFlips(20), SetSwaps(1), Seat(Role::First, trick::Seat::You)] {
        assert_ne!(then(hunting.clone(), &[action]).setup().deck(), hunting.setup().deck());
    }
    assert_eq!(then(hunting.clone(), &[ChooseTarget(Card::new(5))]), hunting);
    assert_ne!(table("second=you&step=end", &[SetFlips(2)]).setup().target(), Card::new(2));
}

#[test]
fn a_small_deck_does_not_make_the_table_forget_its_limits() {
    assert_eq!(table("", &[SetCards(2), SetCards(9)]).setup().rules().flips(), 3);
}

#[test]
fn a_class_gets_the_teachers_swaps_and_each_student_names_a_target() {
    let route = table("first=you&second=you", &[swap(0, 3)]).class_route();
    let Route::Class { moment, is_named: false } = route else { panic!("{route:?}") };
    let student = then(Table::new(moment, true).into_class(false), &[flip(0), Control(Transport::END)]);
    assert_eq!((student.is_asking_for_target(), student.frame().target), (true, None));
    assert!(then(student.clone(), &[Control(Seek(0))]).frame().cards.iter().all(Option::is_none));

    let hunting = then(student, &[ChooseTarget(Card::new(3)), flip(3)]);
    assert_eq!(hunting.frame().seen, [(Position::new(3), Card::new(1))]);
    assert!(matches!(hunting.route(), Route::Class { is_named: true, .. }));
}

#[test]
fn moves_out_of_turn_or_over_the_limit_are_ignored() {
    assert_eq!(table("second=you", &[flip(0), swap(0, 1), FinishSwapping, UndoSwap, GiveUp]), table("second=you", &[]));
    assert_eq!(table("first=you", &[swap(0, 1), swap(2, 3)]), table("first=you", &[swap(0, 1)]));
}

#[test]
fn a_chosen_target_outlasts_a_shuffle_and_a_drawn_one_always_differs() {
    assert_eq!(table("", &[ChooseTarget(Card::new(5)), Shuffle]).setup().target(), Card::new(5));
    assert!(!table("", &[ChooseTarget(Card::new(5)), SetCards(3)]).target_chosen);
    for seed in 0..40 {
        let mut table = table("step=end", &[]);
        table.apply(DrawTarget, seed);
        assert_ne!(table.setup().target(), Card::new(2));
        assert_eq!((table.frame().phase(), table.frame().swaps_used), (Phase::Target, 1));
    }
}

#[test]
fn a_person_takes_over_from_any_step_of_the_solvers_game() {
    let you = |role| Seat(role, trick::Seat::You);
    let swapping = table("step=1", &[you(Role::First)]);
    assert_eq!((swapping.is_swapping(), swapping.playback.game().recorded_moves()), (true, vec![Move::Swap(1, 4)]));

    let hunting = table("step=4", &[you(Role::Second)]);
    assert_eq!((hunting.is_hunting(), hunting.frame().flips_left()), (true, 2));
    let won = then(hunting, &[flip(3), flip(4), Control(Forward)]);
    assert_eq!(won.frame().outcome(), Some(Outcome::Won));

    let again = table("step=end", &[you(Role::Second)]).frame();
    assert!(again.flips_left() == 3 && again.target != Some(Card::new(2)));
    assert_eq!(table("step=end", &[you(Role::First)]).frame().swaps_left(), 1);
}

#[test]
fn two_people_hand_over_with_the_cards_hidden() {
    let table = table("first=you&second=you", &[swap(1, 4), FinishSwapping, Control(Tick)]);
    assert_eq!((table.is_handing_over(), table.frame().target), (true, None));
    assert!(then(table.clone(), &[Control(Back)]).frame().cards.iter().all(Option::is_none));
    assert!(then(table, &[Control(Forward)]).frame().target.is_some());
}
