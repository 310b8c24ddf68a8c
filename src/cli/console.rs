//! All input and output goes through here, in English and without the panics of `println!`.

use crate::formats::input::{self, InputError, MOST_BYTES, Reading};
use crate::text::{Catalogue, Message, describe_reading, message};
use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Read, Write};
use std::path::Path;

/// The path `-` means stdin. A note tells the person how the text was understood.
pub fn read_deck(path: &Path) -> Result<Reading, Message> {
    let bytes = read_past_limit(path).map_err(|error| unreadable(path, &error))?;
    if bytes.len() > MOST_BYTES {
        return Err(Message::from(&InputError::TooLarge));
    }
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    let reading = input::read(&text).map_err(|error| Message::from(&error))?;
    describe_reading(&reading).iter().for_each(note);
    Ok(reading)
}

/// Reading stops one byte past the size limit.
fn read_past_limit(path: &Path) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> = if path == Path::new("-") {
        if io::stdin().is_terminal() {
            note(&message!("cli-waiting"));
        }
        Box::new(io::stdin())
    } else {
        Box::new(File::open(path)?)
    };
    let mut bytes = Vec::new();
    source.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub fn unreadable(path: &Path, error: &io::Error) -> Message {
    message!(
        "cli-unreadable",
        file = path.display().to_string(),
        cause = error.to_string()
    )
}

pub fn say(message: &Message) -> String {
    Catalogue::english().say(message)
}

/// A reader that has gone, as `head` does, is no error.
pub fn print(result: &str) -> Result<(), Message> {
    match writeln!(io::stdout(), "{result}") {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(message!("cli-unwritable", cause = error.to_string()))
        }
        _ => Ok(()),
    }
}

pub fn print_sentences(sentences: &[Message]) -> Result<(), Message> {
    let lines: Vec<String> = sentences.iter().map(say).collect();
    // Scripts search this text, and would never think of a non-breaking space.
    print(&lines.join("\n").replace('\u{A0}', " "))
}

/// Another program's output goes to stderr, with its last line ended.
#[cfg(unix)]
pub fn pass_on(words: &[u8]) {
    let is_unended = words.last().is_some_and(|&last| last != b'\n');
    let ending: &[u8] = if is_unended { b"\n" } else { b"" };
    let _ = io::stderr().write_all(&[words, ending].concat());
}

pub fn note(message: &Message) {
    // With stderr closed there is nobody left to tell.
    let _ = writeln!(io::stderr(), "card-trick: {}", say(message));
}
