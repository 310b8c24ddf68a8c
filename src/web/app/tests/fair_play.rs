//! No route through the settings, the history or the deck dialog shows a hunter the cards.

use super::fake_browser::{Browser, Tab};
use crate::activity::Control;
use crate::activity::table::TableAction::{self, *};
use crate::activity::table::{Table, TableTask};
use crate::formats::input;
use crate::trick::{Card, Position, Random, Role, Seat, Stream};
use crate::web::app::screen::Screen;
use crate::web::app::state::Action;
use crate::web::screens::table::{self, TableDialog};

const TYPED: &str = "3 0 4 1 5 2";

fn table(tab: &Tab) -> Table {
    tab.app.table.table.clone()
}

fn play(tab: &mut Tab, actions: impl IntoIterator<Item = TableAction>) {
    for action in actions {
        tab.act(Action::Table(table::Action::Game(action)));
    }
}

fn you(role: Role) -> TableAction {
    GiveSeat(role, Seat::You)
}

fn swap(a: u16, b: u16) -> TableAction {
    Swap(Position::new(a), Position::new(b))
}

/// A tab gives the hunt away if it shows a card of its deck that the hunter hasn't turned up.
fn gives_away(tab: &Tab, hunt: &Table) -> bool {
    let now = table(tab);
    now.setup().deck() == hunt.setup().deck()
        && (now.frame().face_up_count() > hunt.game().flips().len() || !now.hides_deck())
}

fn at_hand_over(seats: [Role; 2]) -> Tab {
    let mut tab = Browser::default().new_tab("#/table?cards=8&seed=7");
    play(&mut tab, seats.map(you));
    play(&mut tab, [swap(0, 1), FinishSwapping]);
    tab
}

#[test]
fn the_hand_over_comes_straight_after_done_and_back_never_rewinds_into_its_deck() {
    for seats in [[Role::Second, Role::First], [Role::First, Role::Second]] {
        let mut tab = at_hand_over(seats);
        let hunt = table(&tab);
        assert_eq!(hunt.task(), TableTask::HandOver);
        assert_eq!(hunt.frame().target(), None);
        tab.act(Action::PressEnter);
        assert_eq!(table(&tab).task(), TableTask::Hunt);
        for _ in 0..3 {
            tab.back();
            assert!(!gives_away(&tab, &hunt));
        }
    }
}

#[test]
fn changing_either_seat_at_the_hand_over_shows_nothing() {
    for role in [Role::First, Role::Second] {
        let mut tab = at_hand_over([Role::First, Role::Second]);
        let hunt = table(&tab);
        for seat in [Seat::Solver, Seat::You] {
            play(&mut tab, [GiveSeat(role, seat)]);
            assert!(!gives_away(&tab, &hunt));
        }
    }
}

#[test]
fn a_hunter_who_takes_the_swaps_gets_a_new_deck_and_is_told_why() {
    let mut tab = Browser::default().new_tab("#/table?seed=7");
    play(&mut tab, [you(Role::Second)]);
    let hunt = table(&tab);
    play(&mut tab, [you(Role::First)]);
    assert!(!gives_away(&tab, &hunt));
    assert_eq!(tab.app.table.notice.len(), 1);
}

#[test]
fn a_visit_to_another_tab_leaves_no_face_up_entry_to_go_back_to() {
    let mut tab = Browser::default().new_tab("#/table?seed=7&first=you&second=you");
    tab.follow("#/odds");
    tab.follow("#/table");
    play(&mut tab, [FinishSwapping]);
    let hunt = table(&tab);
    tab.back();
    tab.reload();
    tab.back();
    assert_eq!((tab.app.screen, table(&tab)), (Screen::Table, hunt));
}

#[test]
fn the_deck_dialog_never_opens_on_the_text_of_a_hunted_deck() {
    let box_text = |tab: &mut Tab| {
        tab.act(Action::Table(table::Action::OpenDialog(TableDialog::Deck)));
        let text = tab.app.table.deck_text.to_string();
        tab.act(Action::Table(table::Action::CloseDialog));
        text
    };
    let browser = Browser::default();
    let mut tab = browser.new_tab("#/table?seed=7&first=you&second=you");
    tab.act(Action::Table(table::Action::TypeDeck(TYPED.into())));
    let reading = input::read(TYPED).unwrap();
    tab.act(Action::Table(table::Action::UseReading(reading)));
    assert_eq!(box_text(&mut tab), TYPED);

    play(&mut tab, [FinishSwapping]);
    assert_eq!(box_text(&mut tab), "");
    assert_eq!(box_text(&mut browser.new_tab("#/table")), "");
    play(&mut tab, [Shuffle]);
    assert_eq!(box_text(&mut tab), "");
    tab.back();
    tab.back();
    assert_eq!(box_text(&mut tab), "");
    assert_eq!(&*tab.app.table.last_deck, TYPED);
}

/// The walk is one person's, in one tab, who only ever comes to a deck by a shuffle.
#[test]
fn no_random_walk_shows_an_unfinished_hunt_its_cards_or_refunds_a_flip() {
    let mut random = Random::new(1, Stream::Target);
    let mut flips_made = 0;
    for _ in 0..80 {
        let mut tab = Browser::default().new_tab("#/table?cards=12&swaps=2&flips=5&seed=7");
        let mut hunts: Vec<Table> = Vec::new();
        for _ in 0..100 {
            let has_given_up = take_random_step(&mut tab, &mut random);
            let now = table(&tab);
            if tab.app.screen != Screen::Table {
                continue;
            }
            let from_link = Browser::default().new_tab(tab.address());
            assert_eq!(table(&from_link).frame(), now.frame());
            if let Some(index) = hunts.iter().position(|hunt| hunt.is_hunt_in_deck_of(&now)) {
                let hunt = hunts.remove(index);
                let flips = now.game().flips();
                assert!(flips.starts_with(hunt.game().flips()), "{:?}", tab.history);
                let has_flipped = flips.len() > hunt.game().flips().len();
                flips_made += usize::from(has_flipped);
                let has_played = has_flipped || has_given_up;
                assert!(has_played || !gives_away(&tab, &hunt), "{:?}", tab.history);
            }
            if now.hides_deck() {
                hunts.push(now);
            }
        }
    }
    assert!(flips_made > 100, "the walk made only {flips_made} flips");
}

/// The result says whether the step was to give up.
fn take_random_step(tab: &mut Tab, random: &mut Random) -> bool {
    let number = random.below(12) as u16;
    let role = [Role::First, Role::Second][random.below(2)];
    let actions = [
        you(role),
        you(Role::Second),
        GiveSeat(role, Seat::Solver),
        swap(0, number),
        FinishSwapping,
        Flip(Position::new(number)),
        Flip(Position::new(11 - number)),
        GiveUp,
        SetFlips(1 + usize::from(number)),
        SetSwaps(usize::from(number) % 3),
        ChooseTarget(Card::new(number)),
        DrawTarget,
        ShowRings(number < 6),
        Shuffle,
        TableAction::Control(Control::Seek(number.into())),
        TableAction::Control(Control::END),
    ];
    match random.below(8) {
        0 => tab.back(),
        1 if number < 4 => tab.forward(),
        1 if number < 8 => tab.reload(),
        1 => tab.follow("#/odds"),
        _ if tab.app.screen != Screen::Table => tab.follow("#/table"),
        2 => tab.act(Action::PressEnter),
        _ => {
            let action = actions[random.below(actions.len())].clone();
            play(tab, [action.clone()]);
            return action == GiveUp;
        }
    }
    false
}
