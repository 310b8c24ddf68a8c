//! What the judge says, on the page and on the command line.

use super::{Message, message};
use crate::trick::judge::{Cause, Ending, Failure, Group, Verdict};
use crate::trick::{Foul, Move, Outcome, Role};

pub fn group(group: Group) -> Message {
    match group {
        Group::Sort => message!("group-pair", swaps = 52_usize, flips = 1_usize),
        Group::Sum => message!("group-sum"),
        Group::Roomy => message!("group-pair", swaps = 13_usize, flips = 27_usize),
        Group::OneSwap => message!("group-pair", swaps = 1_usize, flips = 26_usize),
        Group::Tight => message!("group-tight"),
    }
}

pub fn verdict(failure: Option<&Failure>) -> Message {
    match failure.map(|failure| failure.verdict) {
        None => message!("judged-accepted"),
        Some(Verdict::NotFound) => message!("outcome-not-found"),
        Some(Verdict::TooManySwaps) => message!("judged-swaps"),
        Some(Verdict::TooManyFlips) => message!("judged-flips"),
        Some(Verdict::OutOfRange) => message!("judged-range"),
        Some(Verdict::Crash) => message!("judged-crash"),
        Some(Verdict::TimeLimit) => message!("judged-time"),
        Some(Verdict::MemoryLimit) => message!("judged-memory"),
    }
}

pub fn blame(fault: Option<Role>) -> Message {
    match fault {
        Some(Role::First) => message!("fault-first"),
        Some(Role::Second) => message!("fault-second"),
        None => message!("fault-either"),
    }
}

/// Which player is at fault, and why.
pub fn explanation(Failure { game, fault, cause, .. }: &Failure) -> Vec<Message> {
    let (card, flips) = (game.setup().target(), game.setup().rules().flips());
    let why = match *cause {
        Cause::Foul(foul) => message!("verdict-foul", cause = Message::from(&foul)),
        Cause::Ending(Ending::Crashed { ref detail, line: Some(line) }) => {
            message!("cause-crash-on-line", detail, line)
        }
        Cause::Ending(Ending::Crashed { ref detail, line: None }) => message!("cause-crash", detail),
        Cause::Ending(Ending::OutOfMemory) => message!("cause-memory"),
        Cause::Ending(_) => message!("cause-time"),
        Cause::CycleTooLong(length) => message!("cause-cycle", position = card.home(), length, flips),
        Cause::StoppedShort(short_by) => message!("cause-stopped", used = game.referee().seen().len(), short_by, card),
        Cause::Strayed { flip, went, wanted } => message!("cause-strayed", flip, went, wanted, card),
        Cause::OtherMethod { lies_at } => message!("cause-other", card, position = lies_at),
    };
    let extra_flip = match game.outcome() {
        Some(Outcome::Foul(foul @ Foul::FlipLimit(_))) => Some(message!("verdict-foul", cause = Message::from(&foul))),
        _ => None,
    };
    let moves = game.moves_through(usize::MAX);
    let is_repeat = |pair: &[Move]| matches!(pair[0], Move::Swap(a, b) if a != b) && pair[0] == pair[1];
    let hint = moves.windows(2).any(is_repeat).then(|| message!("cause-repeated-swap"));
    [extra_flip, Some(blame(*fault)), Some(why), hint].into_iter().flatten().collect()
}
