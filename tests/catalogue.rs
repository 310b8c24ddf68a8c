//! The message catalogue and the source agree: nothing is missing, and nothing is left over.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

fn source_under(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| source_under(&entry.unwrap().path())).collect(),
        Err(_) => {
            let text = fs::read_to_string(path).unwrap();
            text.lines().map(str::trim).filter(|line| !line.starts_with("//")).collect()
        }
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|sign: char| !sign.is_alphanumeric() && sign != '_')
}

/// The id and the rest of the arguments of each `message!` and `say!`.
fn calls(source: &str) -> Vec<(&str, &str)> {
    let starts = ["message!(", "say!("].into_iter().flat_map(|name| source.split(name).skip(1));
    let call = |start| {
        let (before, rest) = str::split_once(start, '"')?;
        let (id, rest) = rest.split_once('"').filter(|_| ["", "words,", "words, "].contains(&before))?;
        let mut depth = 1;
        let end = rest.find(|sign| {
            depth += i32::from(sign == '(') - i32::from(sign == ')');
            depth == 0
        });
        Some((id, &rest[..end.unwrap_or(rest.len())]))
    };
    starts.filter_map(call).collect()
}

fn english() -> BTreeMap<String, String> {
    let mut messages: Vec<(String, String)> = Vec::new();
    for line in fs::read_to_string("static/locales/en.ftl").unwrap().lines() {
        match line.split_once(" =") {
            _ if line.starts_with(' ') => messages.last_mut().unwrap().1 += line,
            Some((id, text)) if !line.starts_with('#') => messages.push((id.to_owned(), text.to_owned())),
            _ => {}
        }
    }
    let by_id: BTreeMap<String, String> = messages.iter().cloned().collect();
    assert_eq!(by_id.len(), messages.len(), "an id is defined twice");
    by_id
}

#[test]
fn every_message_in_the_source_is_in_the_catalogue_and_gets_its_variables() {
    let (source, english) = (source_under(Path::new("src")), english());
    for (id, arguments) in calls(&source) {
        let text = english.get(id).unwrap_or_else(|| panic!("{id} is not in the catalogue"));
        for variable in text.split('$').skip(1).filter_map(|rest| words(rest).next()) {
            assert!(words(arguments).any(|word| word == variable), "{id} is not given ${variable}");
        }
    }
}

#[test]
fn every_message_in_the_catalogue_is_used() {
    let source = source_under(Path::new("src"));
    let calls = calls(&source);
    let unused: Vec<String> = english().into_keys().filter(|id| calls.iter().all(|(used, _)| used != id)).collect();
    assert_eq!(unused, [""; 0]);
}
