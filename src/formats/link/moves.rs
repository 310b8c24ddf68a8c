//! A move is read in the form in which it displays itself: `s3-17`, `done`, `f5` or `stop`.

use crate::trick::Move;

pub fn read_move(text: &str) -> Option<Move> {
    let text = text.to_ascii_lowercase();
    match text.split_at_checked(1)? {
        _ if text == "done" => Some(Move::Done),
        _ if text == "stop" => Some(Move::Stop),
        ("f", position) => Some(Move::Flip(position.parse().ok()?)),
        ("s", pair) => {
            // A dash at the very start is a minus sign.
            let (dash, _) = pair.match_indices('-').find(|&(index, _)| index > 0)?;
            Some(Move::Swap(
                pair[..dash].parse().ok()?,
                pair[dash + 1..].parse().ok()?,
            ))
        }
        _ => None,
    }
}
