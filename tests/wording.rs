//! The English catalogue keeps to the page's own words.

use std::fs;

/// This pairs each message's id with its text, less the names of its variables.
fn messages() -> Vec<(String, String)> {
    let source = fs::read_to_string("static/locales/en.ftl").unwrap();
    let mut messages: Vec<(String, String)> = Vec::new();
    for line in source.lines().filter(|line| !line.starts_with('#')) {
        let mut text = line;
        if !line.starts_with(' ')
            && let Some((id, rest)) = line.split_once(" =")
        {
            messages.push((id.to_owned(), String::new()));
            text = rest;
        }
        if let Some((_, so_far)) = messages.last_mut() {
            let words = text.split(' ').filter(|word| !word.starts_with('$'));
            so_far.extend(words.map(|word| word.to_lowercase() + " "));
        }
    }
    messages
}

fn ids_that_say(word: &str) -> impl Iterator<Item = String> {
    let saying = move |(id, text): (String, String)| text.contains(word).then_some(id);
    messages().into_iter().filter_map(saying)
}

fn has_prefix(id: &str, prefixes: &[&str]) -> bool {
    prefixes.iter().any(|prefix| id.starts_with(prefix))
}

#[test]
fn the_page_says_ring_and_only_mentions_that_mathematicians_say_cycle() {
    // Cycle notation has no other name.
    let exempt = ["cli-", "input-", "read-"];
    let ids: Vec<String> = ids_that_say("cycle")
        .filter(|id| !has_prefix(id, &exempt))
        .collect();
    assert_eq!(ids, ["rings-appear"]);
}

#[test]
fn hints_and_narration_hold_for_playing_cards_too() {
    let said_beside_faces = [
        "find-",
        "swaps-",
        "stump-",
        "hint-",
        "advice-",
        "difference-",
        "deal-",
        "flip-",
        "target",
        "why-",
    ];
    let ids: Vec<String> = ids_that_say("number")
        .filter(|id| has_prefix(id, &said_beside_faces))
        .collect();
    // The pen does write numbers.
    assert_eq!(ids, ["swaps-prompt-pen"]);
}
