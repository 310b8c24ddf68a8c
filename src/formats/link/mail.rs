//! Mail and chat programs escape a link, wrap it, add keys of their own to it, and take the
//! punctuation after it for a part of it. This module undoes that.
//!
//! Doing so is safe because we write only letters, digits, commas and dashes between separators.

/// A link may be escaped again by each program that it passes through.
const MOST_LAYERS: usize = 8;

/// These escapes come from HTML, JSON and Markdown. Their own semicolons may be escaped too.
const ESCAPES: [(&str, &str); 15] = [
    ("%3B", ";"),
    ("%3b", ";"),
    ("&amp;", "&"),
    ("&AMP;", "&"),
    ("&#38;", "&"),
    ("&#038;", "&"),
    ("&#x26;", "&"),
    ("&#61;", "="),
    ("&#x3D;", "="),
    ("&gt;", ">"),
    ("%3E", ">"),
    ("%20", " "),
    ("\\u0026", "&"),
    ("\\u003d", "="),
    ("\\&", "&"),
];

const BRACKETS: [(char, char); 4] = [('(', ')'), ('[', ']'), ('{', '}'), ('<', '>')];
const PUNCTUATION: &str = ".,;:!?'`*_~/\\…”’»›。、，！？）」』】";
/// These characters mark where a long word may break, or the direction of writing.
const INVISIBLE: &str = "\u{AD}\u{200B}\u{200C}\u{200D}\u{200E}\u{200F}\u{2060}\u{FEFF}";

/// The fragment comes without its `#`.
pub fn fragment_in(text: &str) -> Option<String> {
    let start = text.find("#/").or_else(|| text.find('#'));
    match (start, text.find("%23")) {
        (Some(start), _) => Some(text[start + 1..].trim().to_owned()),
        // A mail filter hands on the whole address as one value of its own query.
        (None, Some(start)) => {
            let value = text[start + 3..].split('&').next()?;
            Some(percent_decoded(value))
        }
        (None, None) => None,
    }
}

/// The fragment's separators are restored as they were written.
pub fn unescaped(fragment: &str) -> String {
    let text = (0..MOST_LAYERS).fold(fragment.to_owned(), |text, _| without_one_layer(&text));
    unwrapped(&text.replace(|sign| INVISIBLE.contains(sign), ""))
}

/// A reply breaks a long line, and starts each piece with `>`. A `>` that closes a bracket stays.
fn unwrapped(text: &str) -> String {
    let mut pieces = text.split('>').peekable();
    let mut joined = pieces.next().unwrap_or("").to_owned();
    while let Some(mut piece) = pieces.next() {
        // A reply to a reply has several `>` in a row.
        while piece.trim().is_empty() && pieces.peek().is_some() {
            piece = pieces.next().unwrap_or("");
        }
        let first_word = piece.split_whitespace().next().unwrap_or("");
        let has_keys = first_word.contains('=') && !first_word.contains(['/', '?']);
        if joined.ends_with(char::is_whitespace) || has_keys {
            joined.truncate(joined.trim_end().len());
            joined += piece.trim_start();
        } else {
            joined.push('>');
            joined += piece;
        }
    }
    joined
}

fn without_one_layer(text: &str) -> String {
    let text = ESCAPES
        .iter()
        .fold(text.to_owned(), |text, (escape, sign)| {
            text.replace(escape, sign)
        });
    // A plain pair may be someone else's, and what is escaped in its value is then no key of ours.
    let decoded = text.split('&').enumerate().map(|(index, part)| {
        let is_plain_pair = |(key, value): (&str, &str)| !key.contains('%') && !value.contains('=');
        if index > 0 && part.split_once('=').is_some_and(is_plain_pair) {
            part.to_owned()
        } else {
            percent_decoded(part)
        }
    });
    decoded.collect::<Vec<_>>().join("&")
}

/// `text` must have no `&`.
fn percent_decoded(text: &str) -> String {
    // The text is parsed as one key, with nothing in it that the parser would split at.
    let key = text.replace('=', "%3D");
    let pair = form_urlencoded::parse(key.as_bytes()).next();
    pair.map_or_else(String::new, |(key, _)| key.into_owned())
}

/// The word ends at a bracket or quote that closes round the link, and loses final punctuation.
pub fn without_punctuation(word: &str) -> &str {
    let unopened = BRACKETS.iter().filter(|(open, close)| {
        word.find(*open)
            .is_none_or(|start| Some(start) > word.find(*close))
    });
    let ends: Vec<char> = unopened
        .map(|&(_, close)| close)
        .chain(['"', '#'])
        .collect();
    let inside = word.split(&ends[..]).next().unwrap_or(word);
    inside.trim_end_matches(|sign: char| sign.is_whitespace() || PUNCTUATION.contains(sign))
}
