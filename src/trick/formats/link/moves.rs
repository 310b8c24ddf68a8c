//! A transcript as text: `s3-17,done,f5,f40,stop`.

use super::{LinkError, query};
use crate::trick::Move;
use crate::trick::formats::{excerpt, joined};
use std::fmt;

pub fn read(list: &str) -> Result<Vec<Move>, LinkError> {
    let read_item =
        |item: &str| read_move(&item.to_ascii_lowercase()).ok_or_else(|| LinkError::NotAMove(excerpt(item)));
    query::items(list).map(read_item).collect()
}

pub fn write(moves: &[Move]) -> String {
    joined(moves, ",")
}

pub fn read_move(text: &str) -> Option<Move> {
    match text {
        "done" => Some(Move::Done),
        "stop" => Some(Move::Stop),
        _ => match text.split_at_checked(1)? {
            ("f", position) => Some(Move::Flip(position.parse().ok()?)),
            ("s", pair) => {
                // A dash at the very start is a minus sign.
                let (dash, _) = pair.match_indices('-').find(|&(index, _)| index > 0)?;
                Some(Move::Swap(pair[..dash].parse().ok()?, pair[dash + 1..].parse().ok()?))
            }
            _ => None,
        },
    }
}

/// The move as a link writes it.
impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Swap(a, b) => write!(f, "s{a}-{b}"),
            Self::Done => f.write_str("done"),
            Self::Flip(position) => write!(f, "f{position}"),
            Self::Stop => f.write_str("stop"),
        }
    }
}
