//! Compiles the Fluent catalogues in `static/locales` for `src/text/catalogue`.
//!
//! Parsing them in the page would cost about 35 KB gzipped. A test checks the result against `fluent-bundle`.
//!
//! A language becomes a list of patterns: one for each message, in the order of their ids, then one for each
//! variant. In a pattern, text and placeables take turns, with `BRACE` between them. A placeable is a
//! variable's name, followed in a selection by `key=pattern` for each variant, the default last.

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey};
use fluent_syntax::unicode::unescape_unicode_to_string;
use intl_pluralrules::{PluralRuleType, PluralRules};
use std::collections::BTreeMap;
use std::{env, fs};

const FOLDER: &str = "static/locales";
const BRACE: &str = "\u{1}";
const END: &str = "\u{2}";

type Messages<'a> = BTreeMap<&'a str, Pattern<&'a str>>;

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed={FOLDER}");
    let mut sources = BTreeMap::new();
    for file in fs::read_dir(FOLDER)? {
        if let Some(code) = file?.file_name().to_string_lossy().strip_suffix(".ftl") {
            sources.insert(code.to_owned(), fs::read_to_string(format!("{FOLDER}/{code}.ftl"))?);
        }
    }
    let mut english = parse("en", &sources["en"]);
    if env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|target| target == "wasm32") {
        english.retain(|id, _| !id.starts_with("cli-"));
    }
    let languages: Vec<String> = sources.iter().map(|(code, source)| compile(code, source, &english)).collect();
    let module = format!(
        "const BRACE: &str = {BRACE:?}; const END: &str = {END:?}; const IDS: &[&str] = &{:?};
         static LANGUAGES: [Language; {}] = [{}];",
        english.keys().collect::<Vec<_>>(),
        languages.len(),
        languages.join(","),
    );
    fs::write(format!("{}/catalogues.rs", env::var("OUT_DIR").expect("Cargo sets this")), module)
}

fn parse<'a>(code: &str, source: &'a str) -> Messages<'a> {
    let resource = fluent_syntax::parser::parse(source).unwrap_or_else(|(_, errors)| {
        let line = source[..errors[0].pos.start].lines().count();
        panic!("{FOLDER}/{code}.ftl, line {line}: {}", errors[0]);
    });
    let message = |entry| match entry {
        Entry::Message(message) => Some((message.id.name, message.value?)),
        _ => None,
    };
    resource.body.into_iter().filter_map(message).collect()
}

/// A `Language`, as Rust source. English stands in for a message that it lacks.
fn compile(code: &str, source: &str, english: &Messages) -> String {
    let own = parse(code, source);
    let mut patterns = vec![String::new(); english.len()];
    for (index, (id, original)) in english.iter().enumerate() {
        patterns[index] = encode(own.get(id).unwrap_or(original), &mut patterns);
    }
    let language = code.split('-').next().and_then(|language| language.parse::<unic_langid::LanguageIdentifier>().ok());
    let rules = language.and_then(|language| PluralRules::create(language, PluralRuleType::CARDINAL).ok());
    let rules = rules.unwrap_or_else(|| panic!("{FOLDER}/{code}.ftl is not named after a language"));
    let plural = |count: usize| format!("{:?}", rules.select(count).expect("a count is a number")).to_lowercase();
    let plurals: Vec<String> = (0..200).map(plural).collect();
    format!(
        "Language {{ code: {code:?}, plurals: {plurals:?}, text: {:?}, patterns: OnceLock::new() }}",
        patterns.join(END)
    )
}

fn encode(pattern: &Pattern<&str>, patterns: &mut Vec<String>) -> String {
    use InlineExpression::{StringLiteral, VariableReference};
    let encode_element = |element: &PatternElement<&str>| match element {
        PatternElement::TextElement { value } => (*value).to_owned(),
        PatternElement::Placeable { expression } => match expression {
            Expression::Inline(StringLiteral { value }) => unescape_unicode_to_string(value).into_owned(),
            Expression::Inline(VariableReference { id }) => format!("{BRACE}{}{BRACE}", id.name),
            Expression::Select { selector: VariableReference { id }, variants } => {
                let mut placeable = id.name.to_owned();
                for variant in
                    variants.iter().filter(|one| !one.default).chain(variants.iter().filter(|one| one.default))
                {
                    let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) = variant.key;
                    let encoded = encode(&variant.value, patterns);
                    placeable += &format!(" {key}={}", patterns.len());
                    patterns.push(encoded);
                }
                format!("{BRACE}{placeable}{BRACE}")
            }
            other => panic!("a message may hold variables, selections on them, and literals, but not {other:?}"),
        },
    };
    pattern.elements.iter().map(encode_element).collect()
}
