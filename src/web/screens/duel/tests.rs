use super::{DuelAction, Duels};
use crate::activity::Arrival;
use crate::activity::duel::{Duel, DuelAct, DuelLevel, DuelSetup, Prize};
use crate::formats::duel::DuelRoute;
use crate::formats::stored::Stored;
use time::{Date, Month};

fn december(day: u8) -> Date {
    Date::from_calendar_date(2026, Month::December, day).unwrap()
}

fn seeded() -> DuelRoute {
    DuelRoute::Game {
        duel: Duel::new(DuelSetup::against_solver(DuelLevel::Careful, 7)).into(),
        review: None,
    }
}

fn open(duels: &mut Duels, route: DuelRoute, arrival: Arrival) {
    duels.close();
    duels.open(route, arrival, december(26), 99);
}

fn opened(route: DuelRoute) -> Duels {
    let mut duels = Duels::default();
    open(&mut duels, route, Arrival::Link);
    duels
}

fn duel(duels: &Duels) -> Duel {
    Duel::clone(duels.on_show().unwrap().duel())
}

fn act(duels: &mut Duels, act: DuelAct, today: Date) {
    for act in [act, DuelAct::Tick, DuelAct::Tick, DuelAct::Tick] {
        duels.update(DuelAction::Act(act), today);
    }
}

fn move_well(duels: &mut Duels, today: Date) {
    let duel = duel(duels);
    let (a, b) = duel.swap_for(duel.turns().len(), duel.best_split().unwrap(), 0);
    act(duels, DuelAct::Swap(a, b), today);
}

fn win(duels: &mut Duels, today: Date) {
    while !duel(duels).is_over() {
        move_well(duels, today);
    }
}

/// As another tab, or the next visit, finds them.
fn stored_and_read(duels: &Duels) -> Duels {
    let mut stored = Stored::default();
    stored.set_saved_games(&duels.saved_games);
    stored.set_duel_records(&duels.records);
    let stored = Stored::parse(&stored.to_string());
    let mut read = Duels::default();
    read.saved_games = stored.saved_games();
    read.records = stored.duel_records();
    read
}

#[test]
fn going_back_refunds_no_hint_and_no_move() {
    let mut duels = opened(seeded());
    act(&mut duels, DuelAct::Hint, december(26));
    move_well(&mut duels, december(26));
    let reached = duel(&duels);

    let mut later = stored_and_read(&duels);
    open(&mut later, seeded(), Arrival::Return);
    assert_eq!(duel(&later), reached);
    win(&mut later, december(26));
    assert_eq!(later.records.stars(Prize::Level(DuelLevel::Careful)), 2);
    assert!(later.saved_games.unfinished.is_empty());
}

#[test]
fn a_link_to_an_unfinished_duel_goes_on_with_it_and_offers_a_start_that_survives_a_reload() {
    for route in [seeded(), DuelRoute::level(DuelLevel::Careful)] {
        let mut duels = opened(seeded());
        move_well(&mut duels, december(26));
        open(&mut duels, route, Arrival::Link);
        assert!(duels.offers_restart() && duel(&duels).turns().len() == 2);

        duels.update(DuelAction::StartAgain, december(26));
        let address = duels.route().unwrap();
        open(&mut duels, address, Arrival::Return);
        assert!(!duels.offers_restart() && duel(&duels).turns().is_empty());
    }
}

#[test]
fn a_finished_deal_starts_afresh_unless_it_is_a_days() {
    for (route, is_kept) in [(seeded(), false), (DuelRoute::Today, true)] {
        let mut duels = opened(route.clone());
        win(&mut duels, december(26));
        open(&mut duels, route, Arrival::Link);
        assert_eq!(duel(&duels).is_over(), is_kept);
    }
}

#[test]
fn a_deal_that_is_finished_after_midnight_counts_for_its_own_day() {
    let mut duels = opened(DuelRoute::Today);
    move_well(&mut duels, december(26));
    win(&mut duels, december(27));
    let stars = |day| {
        stored_and_read(&duels)
            .records
            .stars(Prize::Day(december(day)))
    };
    assert_eq!([stars(26), stars(27), duels.streak()], [3, 0, 1]);
}

#[test]
fn someone_elses_win_earns_nothing_and_is_not_kept() {
    let mut winner = opened(seeded());
    win(&mut winner, december(26));
    let mut visitor = opened(winner.route().unwrap());
    act(&mut visitor, DuelAct::OpenReview, december(26));
    assert!(!visitor.records.has_any() && visitor.saved_games.over.is_empty());
}

#[test]
fn a_tab_follows_another_that_plays_on() {
    let mut one = opened(seeded());
    let mut other = one.clone();
    move_well(&mut other, december(26));
    one.saved_games = stored_and_read(&other).saved_games;
    one.catch_up();
    assert_eq!(duel(&one), duel(&other));
}
