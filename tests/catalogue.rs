//! The catalogues and the source agree: nothing is missing, and nothing is left over.

use std::collections::{BTreeMap, BTreeSet};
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

fn catalogue(code: &str) -> BTreeMap<String, String> {
    let mut messages: Vec<(String, String)> = Vec::new();
    for line in fs::read_to_string(format!("static/locales/{code}.ftl")).unwrap().lines() {
        match line.split_once(" =") {
            _ if line.starts_with(' ') => messages.last_mut().unwrap().1 += line,
            Some((id, text)) if !line.starts_with('#') => messages.push((id.to_owned(), text.to_owned())),
            _ => {}
        }
    }
    let by_id: BTreeMap<String, String> = messages.iter().cloned().collect();
    assert_eq!(by_id.len(), messages.len(), "an id is defined twice in {code}");
    by_id
}

fn languages() -> impl Iterator<Item = String> {
    let files = fs::read_dir("static/locales").unwrap();
    files.map(|file| file.unwrap().path().file_stem().unwrap().to_string_lossy().into_owned())
}

fn variables(text: &str) -> BTreeSet<&str> {
    text.split('$').skip(1).filter_map(|rest| words(rest).next()).collect()
}

#[test]
fn every_message_is_given_its_variables() {
    let (source, english) = (source_under(Path::new("src")), catalogue("en"));
    for (id, arguments) in calls(&source) {
        for variable in variables(&english[id]) {
            assert!(words(arguments).any(|word| word == variable), "{id} is not given ${variable}");
        }
    }
}

#[test]
fn every_message_in_the_catalogue_is_used() {
    let source = source_under(Path::new("src"));
    let calls = calls(&source);
    let unused: Vec<String> =
        catalogue("en").into_keys().filter(|id| calls.iter().all(|(used, _)| used != id)).collect();
    assert_eq!(unused, [""; 0]);
}

/// The command line is in English only.
#[test]
fn every_language_has_the_pages_messages_with_the_same_variables() {
    let english = catalogue("en");
    for code in languages() {
        let own = catalogue(&code);
        let ids = english.keys().chain(own.keys()).filter(|id| !id.starts_with("cli-"));
        let differs =
            |id: &&String| own.get(*id).map(|text| variables(text)) != english.get(*id).map(|text| variables(text));
        assert_eq!(
            ids.filter(differs).collect::<BTreeSet<_>>(),
            BTreeSet::new(),
            "missing, unused or changed in {code}"
        );
    }
}
