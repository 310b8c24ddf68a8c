//! Each release's whole games on the Table play as they did. If one of these fails, mend the page.
//!
//! `tests/browser/released.spec.js` checks the other links, and whatever only a browser shows.

use super::fake_browser::{Browser, Tab};
use crate::activity::Control;
use crate::trick::Outcome;
use crate::web::app::screen::Screen;
use crate::web::app::state::Action;
use serde_json::{Map, Value, json};
use std::fs;

fn row(tab: &Tab) -> Value {
    let frame = tab.app.table.table.frame();
    let write = |position| match frame.card_at(position) {
        Some(card) => card.to_string(),
        None => "_".into(),
    };
    json!(frame.positions().map(write).collect::<Vec<_>>().join(" "))
}

fn outcome(tab: &Tab) -> Value {
    match tab.app.table.table.frame().outcome() {
        Some(Outcome::Won) => json!("won"),
        Some(_) => json!("lost"),
        None => Value::Null,
    }
}

/// An address may gain keys.
fn assert_address(tab: &Tab, recorded: &Value, link: &str) {
    let (path, query) = tab.address().split_once('?').unwrap();
    let keys: Map<_, _> = form_urlencoded::parse(query.as_bytes())
        .map(|(key, value)| (key.into(), json!(value)))
        .collect();
    assert_eq!(path, recorded["path"], "{link}");
    for (key, value) in recorded["keys"].as_object().unwrap() {
        assert_eq!(keys.get(key), Some(value), "{key} of {link}");
    }
}

fn assert_every_step(tab: &mut Tab, recorded: &Value, link: &str) {
    for (step, expected) in recorded["rows"].as_array().unwrap().iter().enumerate() {
        let control = match step {
            0 => Control::Seek(0),
            _ => Control::Forward,
        };
        tab.act(Action::PressKey(control));
        assert_eq!(row(tab), *expected, "step {step} of {link}");
    }
    assert_eq!(outcome(tab), recorded["outcome"], "{link}");
}

#[test]
fn every_released_game_on_the_table_plays_as_it_did() {
    let mut games = 0;
    for release in fs::read_dir("tests/released").unwrap() {
        let Ok(fixture) = fs::read_to_string(release.unwrap().path().join("links.json")) else {
            continue;
        };
        let groups: Map<_, _> = serde_json::from_str(&fixture).unwrap();
        for recorded in groups.values().flat_map(|links| links.as_array().unwrap()) {
            let shows = &recorded["shows"];
            if shows["everyStep"].is_null() {
                continue;
            }
            let link = recorded["link"].as_str().unwrap();
            let mut tab = Browser::default().new_tab(link);
            assert_eq!(tab.app.screen, Screen::Table, "{link}");
            assert_address(&tab, &shows["address"], link);
            assert_eq!(row(&tab), shows["row"], "{link}");
            assert_eq!(outcome(&tab), shows["outcome"], "{link}");
            assert_every_step(&mut tab, &shows["everyStep"], link);
            games += 1;
        }
    }
    assert!(games >= 22);
}
