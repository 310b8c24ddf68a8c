//! Only this file knows the names that earlier releases stored.

use crate::formats::challenge::UNFINISHED_ATTEMPTS;
use crate::formats::stored::Stored;

/// The result has only today's names, and the next write stores it so.
pub fn migrate(mut stored: Stored) -> Stored {
    // `attempt` was the latest unfinished attempt, at first alone and later beside the list.
    if let Some(latest) = stored.get("attempt") {
        let earlier = stored
            .list(UNFINISHED_ATTEMPTS)
            .filter(|&link| link != latest);
        let attempts = earlier.chain([latest]).map(str::to_owned).collect();
        stored.set_list(UNFINISHED_ATTEMPTS, attempts);
    }
    // `hunts` and `seen` were notes on fair play, which now needs none.
    for name in ["attempt", "hunts", "seen"] {
        stored.set(name, None::<&str>);
    }
    stored
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn old_names_are_read_and_then_gone() {
        for (old, new) in [
            ("attempt=a&speed=2", "speed=2&attempts=a"),
            ("attempt=b&attempts=a+b", "attempts=a+b"),
            ("attempt=a&attempts=a+b", "attempts=b+a"),
            ("hunts=a&seen=d1&deck=1+0", "deck=1+0"),
            ("attempts=a+b&later=1", "attempts=a+b&later=1"),
        ] {
            assert_eq!(migrate(Stored::parse(old)).to_string(), new);
        }
    }
}
