//! The catalogues and the source agree: nothing is missing, and nothing is left over.

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use proc_macro2::{TokenStream, TokenTree};
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

type Names = BTreeSet<String>;

/// A call is one use of `message!`, `reason!` or `say!`.
struct Call {
    id: String,
    variables: Names,
}

fn calls_under(path: &Path) -> Vec<Call> {
    if let Ok(entries) = fs::read_dir(path) {
        entries
            .flat_map(|entry| calls_under(&entry.unwrap().path()))
            .collect()
    } else if path.extension().is_some_and(|extension| extension == "rs") {
        calls_in(fs::read_to_string(path).unwrap().parse().unwrap())
    } else {
        Vec::new()
    }
}

fn calls_in(source: TokenStream) -> Vec<Call> {
    let tokens: Vec<TokenTree> = source.into_iter().collect();
    let mut calls = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else {
            continue;
        };
        let before: String = tokens[index.saturating_sub(2)..index]
            .iter()
            .map(ToString::to_string)
            .collect();
        if ["message!", "reason!", "say!"].contains(&before.as_str()) {
            calls.extend(read_call(group.stream()));
        }
        calls.extend(calls_in(group.stream()));
    }
    calls
}

/// The calls inside the macros' own definitions have no id, and give `None`.
fn read_call(arguments: TokenStream) -> Option<Call> {
    let tokens: Vec<TokenTree> = arguments.into_iter().collect();
    let is_comma =
        |token: &TokenTree| matches!(token, TokenTree::Punct(sign) if sign.as_char() == ',');
    let first_words = tokens
        .split(is_comma)
        .filter_map(|argument| Some(argument.first()?.to_string()));
    let mut from_id = first_words.skip_while(|word| !word.starts_with('"'));
    Some(Call {
        id: from_id.next()?.trim_matches('"').to_owned(),
        variables: from_id.collect(),
    })
}

/// A message's pattern uses these variables and other messages.
#[derive(Default)]
struct Uses {
    variables: Names,
    messages: Names,
}

impl Uses {
    fn add_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { .. } => {}
                PatternElement::Placeable {
                    expression: Expression::Inline(inline),
                } => self.add(inline),
                PatternElement::Placeable {
                    expression: Expression::Select { selector, variants },
                } => {
                    self.add(selector);
                    for variant in variants {
                        self.add_pattern(&variant.value);
                    }
                }
            }
        }
    }

    fn add(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::VariableReference { id } => self.variables.insert(id.name.into()),
            InlineExpression::MessageReference { id, .. } => self.messages.insert(id.name.into()),
            _ => false,
        };
    }
}

fn catalogue(path: &Path) -> BTreeMap<String, Uses> {
    let source = fs::read_to_string(path).unwrap();
    let resource = fluent_syntax::parser::parse(source.as_str())
        .unwrap_or_else(|(_, errors)| panic!("{}: {errors:?}", path.display()));
    let mut messages = BTreeMap::new();
    for entry in resource.body {
        if let Entry::Message(message) = entry {
            let mut uses = Uses::default();
            uses.add_pattern(&message.value.unwrap());
            let id = message.id.name;
            assert!(
                messages.insert(id.to_owned(), uses).is_none(),
                "{id} is defined twice"
            );
        }
    }
    messages
}

fn english() -> BTreeMap<String, Uses> {
    catalogue(Path::new("static/locales/en.ftl"))
}

#[test]
fn every_message_in_the_source_exists_and_is_given_its_variables() {
    let english = english();
    for Call { id, variables } in calls_under(Path::new("src")) {
        let uses = english
            .get(&id)
            .unwrap_or_else(|| panic!("{id} is not in en.ftl"));
        assert_eq!(variables, uses.variables, "the variables given to {id}");
    }
}

#[test]
fn every_message_in_the_catalogue_is_used() {
    let english = english();
    let mut used: Names = calls_under(Path::new("src"))
        .into_iter()
        .map(|call| call.id)
        .collect();
    used.extend(
        english
            .values()
            .flat_map(|uses| uses.messages.iter().cloned()),
    );
    // `build.rs` reads this one.
    used.insert("language-name".into());
    let unused: Vec<&String> = english.keys().filter(|id| !used.contains(*id)).collect();
    assert!(unused.is_empty(), "{unused:?}");
}

/// A translation may leave messages out, and English then stands in.
#[test]
fn every_translated_message_exists_in_english_with_the_same_variables() {
    let english = english();
    for file in fs::read_dir("static/locales").unwrap() {
        let path = file.unwrap().path();
        for (id, uses) in catalogue(&path) {
            let original = english.get(&id).map(|original| &original.variables);
            assert_eq!(
                Some(&uses.variables),
                original,
                "{id} in {}",
                path.display()
            );
        }
    }
}

/// The README says so. The command line is in English only.
#[test]
fn five_translations_have_all_of_the_page() {
    for tag in ["de", "es", "fr", "ko", "zh-Hans"] {
        let translation = catalogue(Path::new(&format!("static/locales/{tag}.ftl")));
        let is_missing = |id: &String| !id.starts_with("cli-") && !translation.contains_key(id);
        let missing: Vec<String> = english().into_keys().filter(is_missing).collect();
        assert!(missing.is_empty(), "{tag}: {missing:?}");
    }
}
