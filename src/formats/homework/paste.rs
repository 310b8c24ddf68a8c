//! A teacher pastes any text with hand-in links in it, such as a whole thread of mail.

use super::token::{self, MARK, without_wrapping};
use crate::activity::homework::HandIn;
use crate::formats::link::HandInFault;

pub const MOST_PASTED_BYTES: usize = 5_000_000;

/// A link starts so, as it was written or as a mail filter has escaped it. Neither has its `=`,
/// which goes with the wrapping.
const LINK_STARTS: [&str; 2] = ["HOMEWORK?WORK", "HOMEWORK%3FWORK"];
/// Mail writes the `=` before a token in one of these ways.
const ESCAPED_EQUALS: [&str; 3] = ["", "3D", "%3D"];

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Paste {
    /// The whole links are in the order of the text, with any repeats.
    pub hand_ins: Vec<HandIn>,
    pub damaged: Vec<DamagedLink>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DamagedLink {
    /// Lines count from 1.
    pub line: usize,
    pub likely_name: Option<String>,
    pub fault: HandInFault,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PasteTooLong;

pub fn read_paste(text: &str) -> Result<Paste, PasteTooLong> {
    if text.len() > MOST_PASTED_BYTES {
        return Err(PasteTooLong);
    }
    let mut joined = String::new();
    let mut line_starts = Vec::new();
    for line in text.lines() {
        line_starts.push(joined.len());
        joined += &without_wrapping(line);
    }

    let mut paste = Paste::default();
    for start in token_places(&joined) {
        let text = &joined[start..];
        match token::read(text) {
            Ok(work) => paste.hand_ins.push(work),
            Err(fault) => paste.damaged.push(DamagedLink {
                line: line_starts.partition_point(|&line_start| line_start < start.max(1)),
                likely_name: token::likely_name(text),
                fault,
            }),
        }
    }
    Ok(paste)
}

/// A token is known by its own mark or by the link before it, so damage to either can't hide it.
fn token_places(text: &str) -> Vec<usize> {
    let marks = text.match_indices(MARK).map(|(place, _)| place);
    let mut places: Vec<usize> = marks
        .filter(|&place| token::starts(&text[place..]))
        .collect();
    for link_start in LINK_STARTS {
        let ends = text
            .match_indices(link_start)
            .map(|(place, _)| place + link_start.len());
        let has_token = |&end: &usize| {
            let mut rests = ESCAPED_EQUALS
                .iter()
                .filter_map(|own| text[end..].strip_prefix(own));
            rests.any(token::starts)
        };
        places.extend(ends.filter(|end| !has_token(end)));
    }
    places.sort_unstable();
    places
}
