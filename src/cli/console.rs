//! Files and the standard streams, without the panics of `println!`.

use crate::text::{Catalogue, Message, describe_reading, message};
use crate::trick::formats::input::{self, MOST_BYTES, Reading};
use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Read, Write};
use std::path::Path;

pub struct Console(Catalogue);

impl Console {
    pub fn new() -> Self {
        Self(Catalogue::english())
    }

    /// Reads a file, or stdin for `-`, and notes how it was understood.
    pub fn read_deck(&self, path: &Path) -> Result<Reading, Message> {
        let reading = input::read_file(&self.read(path)?).map_err(|error| Message::from(&error))?;
        describe_reading(&reading).iter().for_each(|note| self.note(note));
        Ok(reading)
    }

    /// Stops just past the size limit, which the parser then reports.
    fn read(&self, path: &Path) -> Result<Vec<u8>, Message> {
        let unreadable =
            |error: io::Error| message!("cli-unreadable", file = path.display().to_string(), cause = error.to_string());
        let source: Box<dyn Read> = if path == Path::new("-") {
            if io::stdin().is_terminal() {
                self.note(&message!("cli-waiting"));
            }
            Box::new(io::stdin())
        } else {
            Box::new(File::open(path).map_err(unreadable)?)
        };
        let mut bytes = Vec::new();
        source.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(unreadable)?;
        Ok(bytes)
    }

    /// Prints a result. A reader that has gone, as `head` does, is no error.
    pub fn print(&self, result: &str) -> Result<(), Message> {
        match writeln!(io::stdout(), "{result}") {
            Err(error) if error.kind() != ErrorKind::BrokenPipe => {
                Err(message!("cli-unwritable", cause = error.to_string()))
            }
            _ => Ok(()),
        }
    }

    /// Prints a result that is sentences, one to a line.
    pub fn tell(&self, sentences: &[Message]) -> Result<(), Message> {
        let lines: Vec<String> = sentences.iter().map(|sentence| self.0.say(sentence)).collect();
        // Scripts search this text, and would never think of a non-breaking space.
        self.print(&lines.join("\n").replace('\u{A0}', " "))
    }

    #[cfg(unix)]
    pub fn say(&self, message: &Message) -> String {
        self.0.say(message)
    }

    /// Copies another program's words to stderr, ending their last line.
    #[cfg(unix)]
    pub fn pass_on(&self, words: &[u8]) {
        let ending: &[u8] = if words.last().is_some_and(|&last| last != b'\n') { b"\n" } else { b"" };
        let _ = io::stderr().write_all(&[words, ending].concat());
    }

    pub fn note(&self, message: &Message) {
        // With stderr closed there is nobody left to tell.
        let _ = writeln!(io::stderr(), "card-trick: {}", self.0.say(message));
    }
}
