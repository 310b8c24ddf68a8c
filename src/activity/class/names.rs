//! A name stays as it was typed, apart from what can't be seen, and no two look the same.

use super::RoomRefusal;
use std::collections::BTreeSet;

/// A name's length is counted in characters.
pub const LONGEST_NAME: usize = 40;

/// The text is put on one line, without the characters that would reverse the text beside it.
pub fn plain_text(typed: &str) -> String {
    let sets_direction = |sign| matches!(sign, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    let plain = typed
        .replace(char::is_control, " ")
        .replace(sets_direction, "");
    plain.split_whitespace().collect::<Vec<_>>().join(" ")
}

pub fn tidied_name(typed: &str) -> Result<String, RoomRefusal> {
    let name = plain_text(typed);
    if comparison_key(&name).is_empty() {
        Err(RoomRefusal::NoName)
    } else if name.chars().count() > LONGEST_NAME {
        Err(RoomRefusal::NameTooLong)
    } else {
        Ok(name)
    }
}

/// Names that look the same to a reader get the same key.
pub fn comparison_key(name: &str) -> String {
    let is_invisible = |sign| {
        matches!(
            sign,
            '\u{AD}' | '\u{34F}' | '\u{61C}' | '\u{180E}' | '\u{200B}'..='\u{200F}'
                | '\u{2060}'..='\u{2064}' | '\u{FE00}'..='\u{FE0F}' | '\u{FEFF}'
        )
    };
    // These are a Braille pattern with no dots, and the fillers of Hangul.
    let blanks = ['\u{2800}', '\u{115F}', '\u{1160}', '\u{3164}', '\u{FFA0}'];
    plain_text(&name.replace(is_invisible, "").replace(blanks, " ")).to_lowercase()
}

#[derive(Default)]
pub struct TakenNames(BTreeSet<String>);

impl TakenNames {
    pub fn of<'a>(names: impl Iterator<Item = &'a str>) -> Self {
        Self(names.map(comparison_key).collect())
    }

    /// The second Sam is "Sam (2)".
    pub fn take(&mut self, name: &str) -> String {
        let numbered = (2..).map(|number| format!("{name} ({number})"));
        let mut candidates = std::iter::once(name.to_owned()).chain(numbered);
        let free = candidates.find(|candidate| self.0.insert(comparison_key(candidate)));
        free.expect("the numbers don't run out")
    }
}
