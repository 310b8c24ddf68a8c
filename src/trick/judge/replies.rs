//! The referee's replies to a player can be written out before the player is called.
//!
//! A program in a browser's worker can't wait for an answer in the middle of a call. So its runner
//! looks each move up here, and ends the run at the first that has no reply. The referee still
//! judges every move afterwards.

use crate::trick::{Card, Referee, Role};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replies {
    /// Only this many moves get a reply.
    pub count: usize,
    /// A move's reply is looked up by the positions that it names.
    pub by_position: Vec<Option<usize>>,
}

impl Replies {
    /// The replies are for the player whose turn it is.
    pub fn of(referee: &Referee) -> Self {
        let cards = referee.deck().cards();
        if referee.turn() == Some(Role::First) {
            // A swap shows nothing.
            Self {
                count: referee.swaps_left(),
                by_position: vec![Some(0); cards.len()],
            }
        } else {
            // The flip that wins never returns.
            let reply = |&card: &Card| (card != referee.target()).then(|| card.value());
            Self {
                count: referee.flips_left(),
                by_position: cards.iter().map(reply).collect(),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::trick::{Event, Move, Rules, Setup};

    /// A runner follows this rule for a move that names these positions, after `made` other moves.
    fn look_up(replies: &Replies, made: usize, positions: &[i64]) -> Option<usize> {
        let at = |&position: &i64| *replies.by_position.get(usize::try_from(position).ok()?)?;
        let all: Option<Vec<usize>> = positions.iter().map(at).collect();
        if made < replies.count {
            all?.pop()
        } else {
            None
        }
    }

    fn ask(referee: &Referee, played: Move) -> Option<usize> {
        let mut referee = referee.clone();
        match (referee.apply(played), referee.outcome()) {
            (Ok(Event::Flipped(_, card)), None) => Some(card.value()),
            (Ok(_), None) => Some(0),
            _ => None,
        }
    }

    #[test]
    fn a_move_has_a_reply_exactly_when_the_referee_lets_the_game_go_on() {
        let setup = Setup::seeded(Rules::nearest(6, 2, 3), 1);
        let mut referee = setup.referee();
        let replies = Replies::of(&referee);
        for made in 0..=2 {
            for (a, b) in (-1..=6).flat_map(|a| (-1..=6).map(move |b| (a, b))) {
                assert_eq!(
                    look_up(&replies, made, &[a, b]),
                    ask(&referee, Move::Swap(a, b))
                );
            }
            referee
                .apply(if made < 2 {
                    Move::Swap(0, 1)
                } else {
                    Move::Done
                })
                .unwrap();
        }

        let replies = Replies::of(&referee);
        let miss = replies
            .by_position
            .iter()
            .position(Option::is_some)
            .unwrap();
        for made in 0..=3 {
            for position in -1..=6 {
                let reply = look_up(&replies, made, &[position]);
                assert_eq!(reply, ask(&referee, Move::Flip(position)));
            }
            assert_eq!(referee.apply(Move::Flip(miss as i64)).is_ok(), made < 3);
        }
    }
}
