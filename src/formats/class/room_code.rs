use serde::{Deserialize, Serialize};
use std::fmt;

/// Without vowels a code spells no word, and none of these letters looks like a digit.
const LETTERS: &[u8] = b"BCDFGHJKLMNPQRSTVWXZ";
const LENGTH: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct RoomCode(String);

impl RoomCode {
    pub fn from_random(mut random: u64) -> Self {
        let base = LETTERS.len() as u64;
        let letter = |_| {
            let letter = LETTERS[(random % base) as usize];
            random /= base;
            char::from(letter)
        };
        Self((0..LENGTH).map(letter).collect())
    }

    /// A code may be typed in either case, and with spaces.
    pub fn parse(typed: &str) -> Option<Self> {
        let code = typed.replace(char::is_whitespace, "").to_ascii_uppercase();
        let is_code = code.len() == LENGTH && code.bytes().all(|letter| LETTERS.contains(&letter));
        is_code.then_some(Self(code))
    }
}

impl TryFrom<String> for RoomCode {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::parse(&text).ok_or("not a room's code")
    }
}

impl fmt::Display for RoomCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
