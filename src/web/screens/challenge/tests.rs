use super::model::ChallengeAction;
use super::model::Challenges;
use crate::activity::Arrival;
use crate::activity::challenge::{
    Act, Attempt, BestResult, BestResults, CHALLENGES, Level, MOST_ACTS,
};
use crate::formats::link::{Link, Route};
use crate::formats::play::PlayRoute;

const FIND: usize = 0;
const SWAPS: usize = 1;

fn first_level(challenge: usize) -> Level {
    CHALLENGES[challenge].levels().next().unwrap()
}

fn follow_link(screen: &mut Challenges, challenge: usize, arrival: Arrival) {
    screen.open_attempt(&Attempt::new(first_level(challenge), 1), arrival, 99);
}

fn begun(challenge: usize) -> Challenges {
    let mut screen = Challenges::default();
    follow_link(&mut screen, challenge, Arrival::Link);
    act_well(&mut screen);
    screen
}

fn attempt(screen: &Challenges) -> Attempt {
    Attempt::clone(screen.on_show().unwrap().attempt())
}

fn act_well(screen: &mut Challenges) {
    let act = if screen.on_show().unwrap().is_round_decided() {
        Act::Next
    } else {
        attempt(screen).best_act().unwrap()
    };
    screen.update(ChallengeAction::Act(act), 0);
}

fn win(screen: &mut Challenges) {
    while attempt(screen).score().is_none() {
        act_well(screen);
    }
}

#[test]
fn a_win_is_recorded_at_once_but_not_from_a_link() {
    let mut screen = begun(FIND);
    win(&mut screen);
    let best = screen.records.best(first_level(FIND));
    assert_eq!(best, Some(BestResult { stars: 3, hints: 0 }));

    let mut visitor = Challenges::default();
    visitor.open_attempt(&attempt(&screen), Arrival::Link, 99);
    visitor.update(ChallengeAction::Act(Act::Next), 0);
    assert_eq!(visitor.records, BestResults::default());
}

#[test]
fn its_link_or_its_level_goes_on_with_an_attempt_whatever_was_played_since() {
    let mut screen = begun(FIND);
    let left = attempt(&screen);
    screen.open_level(first_level(SWAPS), 5);
    act_well(&mut screen);

    follow_link(&mut screen, FIND, Arrival::Link);
    assert_eq!(
        (attempt(&screen), screen.offers_restart()),
        (left.clone(), true)
    );
    screen.close();
    screen.open_level(first_level(FIND), 6);
    assert_eq!((attempt(&screen), screen.offers_restart()), (left, true));
    assert!(screen.attempts.is_under_way(first_level(SWAPS)));
}

#[test]
fn starting_again_keeps_a_links_deals_unless_that_would_refund_flips() {
    for (challenge, seed) in [(FIND, 99), (SWAPS, 1)] {
        let mut screen = begun(challenge);
        follow_link(&mut screen, challenge, Arrival::Link);
        screen.update(ChallengeAction::StartAgain, 0);
        screen.catch_up();
        assert_eq!(attempt(&screen), Attempt::new(first_level(challenge), seed));
        assert!(!screen.attempts.is_under_way(first_level(challenge)));
    }
}

#[test]
fn a_finished_hunt_stays_finished_on_going_back_and_is_practice_from_its_link() {
    let mut screen = begun(FIND);
    win(&mut screen);
    act_well(&mut screen);
    follow_link(&mut screen, FIND, Arrival::Return);
    assert!(attempt(&screen).is_closed() && !screen.has_seen_deals());

    screen.records = BestResults::default();
    follow_link(&mut screen, FIND, Arrival::Link);
    assert!(attempt(&screen).acts().is_empty() && screen.has_seen_deals());
    win(&mut screen);
    assert_eq!(screen.records, BestResults::default());
}

#[test]
fn nobody_can_play_more_moves_than_a_link_holds() {
    let mut screen = begun(FIND);
    let mut full = attempt(&screen);
    let accepted = (0..2 * MOST_ACTS).filter(|_| full.apply(Act::Hint)).count();
    assert_eq!(accepted, MOST_ACTS - 1);

    let route = PlayRoute::Attempt(full.clone().into());
    assert_eq!(Link::parse(&route.href()).unwrap().route(0), Ok(route));
    screen.open_attempt(&full, Arrival::Link, 0);
    screen.update(ChallengeAction::StartAgain, 8);
    assert_eq!(attempt(&screen), Attempt::new(first_level(FIND), 8));
}

#[test]
fn another_level_in_the_same_deck_has_seen_deals() {
    let level = |number: usize| CHALLENGES[FIND].levels().nth(number - 1).unwrap();
    let mut screen = Challenges::default();
    screen.open_attempt(&Attempt::new(level(3), 7), Arrival::Link, 0);
    act_well(&mut screen);
    for (number, is_practice) in [(5, true), (2, false)] {
        screen.open_attempt(&Attempt::new(level(number), 7), Arrival::Link, 0);
        assert_eq!(screen.has_seen_deals(), is_practice);
    }
}
