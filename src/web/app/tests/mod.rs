mod fair_play;
mod fake_browser;
mod progress;
mod released;
mod saved_games;

use super::screen::Screen;
use super::state::Action;
use crate::activity::code::{Bundle, BundleState, WorkbenchAction};
use crate::activity::{Control, Speed};
use crate::formats::link::Theme;
use crate::formats::stored::{Preferences, Stored};
use crate::web::screens::base::Base;
use crate::web::screens::{Effect, Preference, code};
use fake_browser::{Browser, Tab};

fn visit(address: &str, stored: &str) -> Tab {
    Browser::with(stored).new_tab(address)
}

fn shared_link(tab: &Tab, index: usize) -> String {
    tab.app.shares()[index].link.to_string()
}

#[test]
fn rings_follow_the_link_then_the_person_and_are_off_only_on_a_first_visit() {
    for (address, stored, rings) in [
        ("", "", "off"),
        ("", "\u{0}%%{corrupt", "off"),
        ("", "introduced=true", "on"),
        ("", "rings=false", "off"),
        ("#/table?seed=1", "", "on"),
        ("#/table?seed=1", "rings=false", "off"),
        ("#/table?seed=1&rings=on", "rings=false", "on"),
    ] {
        let link = visit(address, stored).address().to_owned();
        assert!(
            link.ends_with(&format!("rings={rings}")),
            "{address} {stored}: {link}"
        );
    }
}

#[test]
fn the_performance_survives_a_reload_and_is_given_once() {
    let is_performance = |tab: &Tab| tab.address().contains("seed=169");
    let browser = Browser::default();
    let mut tab = browser.new_tab("");
    tab.act(Action::PressKey(Control::Forward));
    assert!(is_performance(&browser.new_tab("")));

    let before = tab.app.link();
    tab.reload();
    assert_eq!(tab.app.link(), before);
    tab.act(Action::PressKey(Control::END));
    assert!(!is_performance(&browser.new_tab("")));
}

#[test]
fn a_damaged_link_keeps_the_game_until_the_person_moves_on() {
    for damaged in ["#/table?seed=x", "#/learn?theme=pink", "#/tabel"] {
        let mut tab = visit("#/table?seed=1&step=2", "");
        let before = tab.app.link();
        tab.follow(damaged);
        assert_eq!(
            (tab.app.link_error.is_some(), tab.app.link()),
            (true, before)
        );
        assert_eq!(tab.address(), damaged);
        tab.act(Action::PressKey(Control::Forward));
        assert_eq!(tab.app.link_error, None);
    }
}

#[test]
fn a_new_page_is_a_new_visit_and_a_step_is_not() {
    let mut tab = visit("#/learn?page=cut", "");
    tab.act(Action::PressKey(Control::END));
    assert_eq!(tab.history.len(), 1);
    tab.act(Action::PressKey(Control::Forward));
    assert_eq!(tab.history.len(), 2);
}

#[test]
fn every_screen_has_a_page_of_its_own_and_opens_its_own_link() {
    for screen in Screen::all() {
        let link = visit(&format!("#/{}", screen.page()), "").app.link();
        let app = visit(&link.to_string(), "").app;
        assert_eq!((app.screen, app.link()), (screen, link));
        assert!(!app.shares().is_empty());
    }
}

/// Released formats must open for ever, so a case may be added but never changed.
#[test]
fn stored_preferences_keep_their_meaning() {
    let stored = "rings=false&faces=true&speed=0.5&introduced=true";
    let expected = Preferences {
        shows_rings: Some(false),
        shows_faces: true,
        speed: Speed::Half,
        has_seen_opening: true,
        ..Preferences::default()
    };
    let browser = Browser::with(stored);
    let preferences = browser.new_tab("#/code").app.settings.in_effect();
    assert_eq!(
        (preferences, browser.stored()),
        (expected, Stored::parse(stored))
    );
}

/// Released formats must open for ever, so a case may be added but never changed.
#[test]
fn stored_results_and_attempts_keep_their_meaning() {
    let stored = "best.find.1=3-0&best.stump.5=1-4\
        &attempt=%23%2Fplay%3Fchallenge%3Dswaps%26level%3D2%26seed%3D7%26moves%3Ds0-1%2Chint";
    let browser = Browser::with(stored);
    let mut tab = browser.new_tab("#/play");
    assert_eq!(browser.stored(), Stored::parse(stored));
    assert_eq!(tab.address(), "#/play");
    tab.follow("#/play?challenge=swaps&level=2");
    assert!(tab.address().ends_with("&seed=7&moves=s0-1,hint"));

    tab.act(Action::ForgetResultsAndPreferences);
    assert_eq!(browser.stored().get("best.find.1"), None);
}

/// Released formats must open for ever, so a case may be added but never changed.
#[test]
fn stored_looks_keep_their_meaning() {
    let stored = "from-one=true&pseudocode=true&lang=ko&theme=projector";
    let browser = Browser::with(stored);
    let preferences = browser.new_tab("#/code").app.settings.in_effect();
    assert!(preferences.counts_from_one && preferences.shows_pseudocode);
    assert_eq!(
        preferences.language.map(|language| language.tag),
        Some("ko")
    );
    assert_eq!(preferences.theme, Some(Theme::Projector));
    assert_eq!(browser.stored(), Stored::parse(stored));
}

#[test]
fn a_challenge_link_has_the_seed_and_none_of_the_play() {
    let tab = visit("#/play?challenge=find&level=2&seed=7&moves=hint", "");
    assert_eq!(
        shared_link(&tab, 0),
        "#/play?challenge=find&level=2&seed=7&from=0&faces=off"
    );
}

#[test]
fn a_class_link_leaves_the_target_open_even_after_a_reload() {
    let class = shared_link(&visit("#/table?cards=30&seed=7&swaps=0&flips=15", ""), 1);
    assert_eq!(
        class,
        "#/table?cards=30&swaps=0&flips=15&seed=7&first=solver&second=solver&strategy=cycle&key=0\
         &step=1&class=on&rings=off&from=0&faces=off"
    );
    assert_eq!(visit(&class, "").address(), class);
}

#[test]
fn a_link_overrides_the_look_without_storing_it_until_the_person_chooses() {
    let browser = Browser::with("theme=light");
    let mut tab = browser.new_tab("#/learn?page=cut&theme=dark&lang=ko");
    assert_eq!(tab.app.settings.in_effect().theme, Some(Theme::Dark));
    assert_eq!(browser.stored(), Stored::parse("theme=light"));
    tab.act(Action::Prefer(Preference::Theme(None)));
    assert_eq!(tab.app.settings.in_effect().theme, None);
    assert_eq!(tab.address(), "#/learn?page=cut&lang=ko");
}

#[test]
fn the_names_of_cards_travel_with_a_link_but_leave_its_numbers_alone() {
    let styles = ["from-one=true&faces=true", ""];
    for (senders, receivers) in [(styles[0], styles[1]), (styles[1], styles[0])] {
        let sender = visit("#/table?deck=1,0&target=0", senders);
        let link = shared_link(&sender, 0);
        assert!(link.contains("deck=1,0&target=0"));
        assert_eq!(
            visit(&link, receivers).app.settings.in_effect(),
            sender.app.settings.in_effect()
        );
    }
}

#[test]
fn a_reload_brings_back_every_screen_as_it_was_left() {
    let places = [
        "#/table?cards=5&seed=7&target=1&drawn=on&wanted-flips=26&step=2",
        "#/learn?page=practice&seed=7&replies=go,go",
        "#/odds?swaps=2&flips=9&seed=4",
    ];
    for place in places {
        let browser = Browser::default();
        let mut tab = browser.new_tab(place);
        let left = tab.app.link();
        for key in place.split(['?', '&']).skip(1) {
            assert!(left.to_string().contains(key), "{left} lacks {key}");
        }
        tab.follow("#/code");

        tab.reload();
        tab.follow(place.split('?').next().unwrap());
        assert_eq!(tab.app.link(), left);
    }
}

#[test]
fn a_tab_that_was_told_nothing_still_undoes_no_other_tabs_work() {
    let browser = Browser::default();
    let mut stale = browser.new_tab("#/play?challenge=swaps&seed=7");
    let mut other = browser.new_tab("#/play?challenge=find&seed=7&moves=f0");
    other.act(Action::Prefer(Preference::Faces(true)));

    stale.follow("#/play?challenge=stump&seed=7&moves=hint");
    stale.follow("#/play?challenge=find");
    assert_eq!(stale.app.link(), other.app.link());
    assert!(stale.app.settings.in_effect().shows_faces);
}

#[test]
fn what_could_not_be_saved_is_reported_and_kept_until_it_can() {
    let browser = Browser::default();
    browser.shared.is_full.set(true);
    let mut tab = browser.new_tab("#/play?challenge=find&seed=7&moves=f0");
    assert!(tab.app.has_unsaved_work());
    tab.follow("#/code");
    assert!(!tab.app.has_unsaved_work());

    browser.shared.is_full.set(false);
    browser.new_tab("#/play?challenge=swaps&seed=1&moves=hint");
    tab.follow("#/play?challenge=stump&seed=1&moves=hint");
    assert!(!tab.app.has_unsaved_work());
    assert_eq!(browser.stored().saved_games().unfinished.len(), 3);
}

#[test]
fn a_step_or_a_move_at_the_table_leaves_storage_alone() {
    let browser = Browser::with("introduced=true");
    let mut tab = browser.new_tab("#/table?seed=7&first=you");
    let uses = browser.shared.uses.get();
    tab.act(Action::PressEnter);
    tab.act(Action::PressKey(Control::END));
    assert!(tab.app.table.table.frame().outcome().is_some());
    assert_eq!(browser.shared.uses.get(), uses);
}

#[test]
fn an_old_name_is_never_written_again() {
    let browser = Browser::with(
        "attempt=%23%2Fplay%3Fchallenge%3Dswaps%26level%3D1%26seed%3D7%26moves%3Dhint",
    );
    browser.new_tab("#/play?challenge=find&seed=7&moves=f0");
    let stored = browser.stored();
    assert_eq!(stored.names().collect::<Vec<_>>(), ["games"]);
    assert_eq!(stored.saved_games().unfinished.len(), 2);
}

#[test]
fn enter_takes_the_main_step_even_if_that_is_a_link() {
    let won = "#/table?deck=1,0&swaps=0&target=0&second=you&moves=done,f0,f1&step=end";
    let mut tab = visit(&format!("{won}&theme=dark"), "");
    tab.act(Action::PressEnter);
    assert_eq!(tab.address(), "#/play?theme=dark");
}

#[test]
fn a_program_runs_once_its_bundles_have_come_and_stops_when_its_tab_is_left() {
    let mut tab = visit("#/table", "");
    assert_eq!(tab.other_effects, []);
    tab.follow("#/code");
    tab.act(Action::Code(code::Action::Work(WorkbenchAction::Run)));
    let bundles = [Bundle::Editor, Bundle::Python];
    assert_eq!(tab.other_effects, bundles.map(Effect::LoadBundle));

    tab.other_effects.clear();
    for bundle in bundles {
        let note = code::Action::NoteBundle(bundle, BundleState::Loaded);
        tab.act(Action::Code(note));
    }
    tab.follow("#/odds");
    tab.back();
    // Python is started again on the way back, but the program is not.
    let has_task = |effect: &Effect| match effect {
        Effect::UseSandbox(wanted) => wanted.as_ref().map(|wanted| wanted.task.is_some()),
        _ => panic!("{effect:?} is not about the sandbox"),
    };
    let uses: Vec<_> = tab.other_effects.iter().map(has_task).collect();
    assert_eq!(uses, [Some(true), None, Some(false)]);
}

#[test]
fn only_an_address_that_others_can_reach_is_public() {
    let local = |address| Base {
        address,
        is_public: false,
    };
    let public = |address| Base {
        address,
        is_public: true,
    };
    for own in [
        "http://localhost:8080/",
        "http://127.0.0.1/#/table",
        "http://[::1]:80/",
        "http://trick.localhost./",
    ] {
        assert_eq!(Base::new(None, own), local(own));
        assert_eq!(
            Base::new(Some("https://example.org/"), own),
            public("https://example.org/")
        );
    }
    assert_eq!(
        Base::new(Some(""), "file:///home/me/card-trick.html"),
        local("")
    );
    for own in [
        "https://example.org/localhost/",
        "http://192.168.0.9:8080/",
        "https://localhost.example.org/",
    ] {
        assert_eq!(Base::new(None, own), public(own));
    }
}
