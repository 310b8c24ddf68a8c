//! A hand-in travels as one token, such as `CTH1-0048-ANAXE2…`. It has a mark, a version, the
//! length of the rest, and the work in Base32 with a checksum. `docs/formats.md` gives the bytes.
//!
//! A token has no sign that mail would escape, and says where it ends, so it outlasts any wrapping.

use crate::activity::class::{QUESTIONS, tidied_name};
use crate::activity::homework::HandIn;
use crate::formats::link::HandInFault;
use data_encoding::BASE32_NOPAD;

pub const MARK: &str = "CTH";
const VERSION: u8 = b'1';
const LENGTH_DIGITS: usize = 4;
/// This many characters hold the longest name, and end on a whole byte.
const CHARACTERS_OF_A_NAME: usize = 264;

pub fn write(work: &HandIn) -> String {
    let mut bytes = vec![work.name.len() as u8];
    bytes.extend(work.name.bytes());
    bytes.extend(work.assignment.to_be_bytes());
    bytes.extend(work.seed.to_be_bytes());
    bytes.extend(work.answers.iter().map(|&choice| choice as u8));
    bytes.extend(work.sentence.bytes());
    sealed(VERSION, bytes)
}

pub(super) fn sealed(version: u8, mut bytes: Vec<u8>) -> String {
    bytes.extend(checksum(version, &bytes));
    let body = BASE32_NOPAD.encode(&bytes);
    format!(
        "{MARK}{}-{:0LENGTH_DIGITS$}-{body}",
        char::from(version),
        body.len()
    )
}

/// Mail breaks a line, starts the next with `>`, and may end the first with `=`.
pub fn without_wrapping(text: &str) -> String {
    let is_wrapping = |sign: char| {
        sign.is_whitespace()
            || matches!(
                sign,
                '>' | '|' | '=' | '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{2060}'
            )
    };
    let kept = text.chars().filter(|&sign| !is_wrapping(sign));
    kept.map(|sign| sign.to_ascii_uppercase()).collect()
}

/// A token starts so, whatever may have happened to the rest of it.
pub fn starts(text: &str) -> bool {
    let rest = text.strip_prefix(MARK).map(str::as_bytes);
    matches!(rest, Some([b'0'..=b'9', b'-', ..]))
}

/// The text starts with the token, has no wrapping, and may go on after it.
pub fn read(text: &str) -> Result<HandIn, HandInFault> {
    let (version, bytes) = checked_bytes(text).ok_or(HandInFault::Damaged)?;
    if version != VERSION {
        return Err(HandInFault::Newer);
    }
    work_in(&bytes)
        .filter(HandIn::is_whole)
        .ok_or(HandInFault::Damaged)
}

/// The name comes first, so even a damaged token may show whom to ask for it again.
pub fn likely_name(text: &str) -> Option<String> {
    let (.., body) = parts(text)?;
    let is_base32 = |sign: &u8| matches!(sign, b'A'..=b'Z' | b'2'..=b'7');
    let start: Vec<u8> = body
        .bytes()
        .take(CHARACTERS_OF_A_NAME)
        .take_while(is_base32)
        .collect();
    let bytes = BASE32_NOPAD.decode(&start[..start.len() / 8 * 8]).ok()?;
    tidied_name(name_and_rest(&bytes)?.0).ok()
}

/// The parts are the version, the length of the body, and the text from the body on.
fn parts(text: &str) -> Option<(u8, usize, &str)> {
    let (version, rest) = text.strip_prefix(MARK)?.split_at_checked(1)?;
    let (length, rest) = rest.strip_prefix('-')?.split_at_checked(LENGTH_DIGITS)?;
    Some((
        version.as_bytes()[0],
        length.parse().ok()?,
        rest.strip_prefix('-')?,
    ))
}

fn checked_bytes(text: &str) -> Option<(u8, Vec<u8>)> {
    let (version, length, rest) = parts(text)?;
    let bytes = BASE32_NOPAD.decode(rest.get(..length)?.as_bytes()).ok()?;
    let (content, sum) = bytes.split_last_chunk()?;
    (*sum == checksum(version, content)).then(|| (version, content.to_vec()))
}

fn checksum(version: u8, content: &[u8]) -> [u8; 4] {
    crc32fast::hash(&[&[version], content].concat()).to_be_bytes()
}

fn name_and_rest(bytes: &[u8]) -> Option<(&str, &[u8])> {
    let (&length, rest) = bytes.split_first()?;
    let (name, rest) = rest.split_at_checked(length.into())?;
    Some((str::from_utf8(name).ok()?, rest))
}

fn work_in(bytes: &[u8]) -> Option<HandIn> {
    let (name, rest) = name_and_rest(bytes)?;
    let (assignment, rest) = rest.split_first_chunk()?;
    let (seed, rest) = rest.split_first_chunk()?;
    let (answers, sentence) = rest.split_first_chunk::<QUESTIONS>()?;
    Some(HandIn {
        assignment: u64::from_be_bytes(*assignment),
        seed: u32::from_be_bytes(*seed),
        name: name.to_owned(),
        answers: answers.map(usize::from).into(),
        sentence: str::from_utf8(sentence).ok()?.to_owned(),
    })
}
