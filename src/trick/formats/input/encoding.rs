//! Bytes to text, however an editor or a shell saved them.

use super::{InputError, MOST_BYTES};

pub fn decode(bytes: &[u8]) -> Result<String, InputError> {
    if bytes.len() > MOST_BYTES {
        return Err(InputError::TooLarge);
    }
    let text = match bytes {
        // Without a byte order mark, UTF-16 shows in the zero half of its first character.
        [0xFF, 0xFE, ..] | [1..=0xFF, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0xFE, 0xFF, ..] | [0, 1..=0xFF, ..] => utf16(bytes, u16::from_be_bytes),
        // Latin-1 keeps the digits and the non-breaking spaces of any older code page.
        _ => String::from_utf8(bytes.to_vec()).unwrap_or_else(|_| bytes.iter().copied().map(char::from).collect()),
    };
    if text.trim_end_matches('\0').contains('\0') { Err(InputError::NotText) } else { Ok(text) }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let units: Vec<u16> = bytes.as_chunks().0.iter().copied().map(unit).collect();
    String::from_utf16_lossy(&units)
}
