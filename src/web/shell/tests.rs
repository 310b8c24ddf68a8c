use super::model::{Action, App};
use super::preferences::{Preference, Preferences};
use super::sharing::{Base, Share};
use crate::web::playback::{Control, Speed};
use crate::web::saved::Saved;

fn visit(address: &str, stored: &str) -> App {
    App::new(address, &Saved::parse(stored), 5)
}

#[test]
fn rings_follow_the_link_then_the_person_and_are_off_only_on_a_first_visit() {
    for (address, stored, rings) in [
        ("", "", false),
        ("", "\u{0}%%{corrupt", false),
        ("", "introduced=true", true),
        ("", "rings=false", false),
        ("#/table?seed=1", "", true),
        ("#/table?seed=1", "rings=false", false),
        ("#/table?seed=1&rings=on", "rings=false", true),
    ] {
        assert_eq!(visit(address, stored).table.rings, rings, "{address} {stored}");
    }
}

#[test]
fn the_performance_survives_a_reload_and_is_given_once() {
    let mut app = visit("", "");
    app.apply(Action::Control(Control::Forward), 0);
    assert_eq!(App::new(&app.link().fragment(), &app.saved(), 6).table, app.table);
    app.apply(Action::Control(Control::END), 0);
    assert!(!App::new("", &app.saved(), 6).table.is_opening);
}

#[test]
fn a_damaged_link_keeps_the_game() {
    let mut app = visit("#/table?seed=1&step=2", "");
    let before = app.link();
    app.apply(Action::Open("#/table?seed=x".into()), 0);
    assert_eq!((app.damage.is_some(), app.link()), (true, before));
}

/// Released formats must open for ever. Add cases; never change one.
#[test]
fn stored_preferences_keep_their_meaning() {
    let stored = "rings=false&faces=true&speed=0.5&introduced=true";
    let expected = Preferences {
        rings: Some(false),
        faces: true,
        speed: Speed::named("0.5").unwrap(),
        introduced: true,
        ..Preferences::default()
    };
    assert_eq!((visit("", stored).preferences, visit("", stored).saved()), (expected, Saved::parse(stored)));
}

/// Released formats must open for ever. Add cases; never change one.
#[test]
fn stored_results_and_attempts_keep_their_meaning() {
    let stored = "best.find.1=3-0&best.stump.5=1-4&attempt=%23%2Fplay%3Fchallenge%3Dswaps%26level%3D2%26seed%3D7%26moves%3Ds0-1%2Chint";
    let mut app = visit("#/play", stored);
    assert_eq!((app.saved(), app.play.on_show()), (Saved::parse(stored), None));
    assert_eq!(app.play.unfinished().map(|attempt| attempt.round().hints), Some(1));

    app.apply(Action::Reset, 0);
    assert_eq!(app.saved().get("best.find.1"), None);
}

#[test]
fn a_challenge_link_has_the_seed_and_none_of_the_play() {
    let links = visit("#/play?challenge=find&level=2&seed=7&moves=hint", "").links_to_share();
    assert_eq!(
        (links[0].0, links[0].1.fragment().as_str()),
        (Share::Challenge, "#/play?challenge=find&level=2&seed=7")
    );
}

#[test]
fn a_class_link_leaves_the_target_open_even_after_a_reload() {
    let (_, class) = visit("#/table?cards=30&seed=7&swaps=0&flips=15", "").links_to_share().remove(1);
    assert_eq!(
        class.fragment(),
        "#/table?cards=30&swaps=0&flips=15&seed=7&first=solver&second=solver&strategy=cycle&key=0&step=1&class=on&rings=off"
    );
    let student = visit(&class.fragment(), "");
    assert_eq!((student.table.is_asking_for_target(), student.link()), (true, class));
}

/// Released formats must open for ever. Add cases; never change one.
#[test]
fn stored_looks_keep_their_meaning() {
    let stored = "from-one=true&pseudocode=true&lang=ko&theme=projector";
    let app = visit("", stored);
    let Preferences { from_one, pseudocode, language, theme, .. } = app.preferences;
    assert_eq!((from_one, pseudocode, language, theme), (true, true, Some("ko"), Some("projector")));
    assert_eq!(app.saved(), Saved::parse(stored));
}

#[test]
fn a_link_overrides_the_look_without_storing_it_until_the_person_chooses() {
    let mut app = visit("#/learn?page=cut&theme=dark&lang=ko", "theme=light");
    assert_eq!((app.preferences_in_effect().theme, app.saved()), (Some("dark"), Saved::parse("theme=light")));
    app.apply(Action::Prefer(Preference::Theme(None)), 0);
    assert_eq!((app.preferences_in_effect().theme, app.link().fragment().as_str()), (None, "#/learn?page=cut&lang=ko"));
}

#[test]
fn the_language_is_the_first_of_the_browsers_that_there_is_a_catalogue_for() {
    let among =
        |tags: &[&str]| Preferences::default().language_among(&tags.iter().map(|&tag| tag.into()).collect::<Vec<_>>());
    assert_eq!(
        [among(&["fr", "ko-KR", "en"]), among(&["en-GB", "ko"]), among(&["kok"]), among(&[])],
        ["ko", "en", "en", "en"]
    );
}

#[test]
fn counting_from_one_travels_with_a_link_but_leaves_its_numbers_alone() {
    let (_, link) = visit("#/table?deck=1,0&target=0", "from-one=true").links_to_share().remove(0);
    assert!(link.fragment().contains("deck=1,0&target=0") && link.fragment().ends_with("&from=1"));
}

#[test]
fn only_an_address_that_others_can_reach_is_public() {
    for own in ["http://localhost:8080/", "http://127.0.0.1/#/table", "http://[::1]:80/", "http://trick.localhost./"] {
        assert_eq!(Base::new(None, own), Base::Local(own));
        assert_eq!(Base::new(Some("https://example.org/"), own), Base::Public("https://example.org/"));
    }
    assert_eq!(Base::new(Some(""), "file:///home/me/card-trick.html"), Base::Local(""));
    for own in ["https://example.org/localhost/", "http://192.168.0.9:8080/", "https://localhost.example.org/"] {
        assert_eq!(Base::new(None, own), Base::Public(own));
    }
}
