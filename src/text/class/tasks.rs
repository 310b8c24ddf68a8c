//! These sentences set a student each task, and say how it stands.

use crate::activity::class::{HuntStatus, LessonPart, OwnHunt, PREDICTIONS, PhoneView, SwapRound};
use crate::text::{Message, message};
use crate::trick::{Card, Position};

fn position(index: usize) -> Position {
    Position::new(index as u16)
}

pub fn predictions() -> [Message; PREDICTIONS] {
    [
        message!("prisoners-next-to-none"),
        message!("prisoners-one-percent"),
        message!("class-a-third"),
        message!("prisoners-a-half"),
    ]
}

pub fn swap_round_status(swap_round: &SwapRound) -> Message {
    let flips = swap_round.flips();
    let longest = swap_round.cycles_after(swap_round.made).longest();
    match swap_round.made.map(|(a, b)| (position(a), position(b))) {
        None => message!("class-mend", longest, flips),
        Some((a, b)) if longest <= flips => message!("class-mended", a, b, flips),
        Some((a, b)) => message!("class-not-mended", a, b, longest),
    }
}

pub fn own_proposal(proposal: Option<(usize, usize)>, is_by_hands: bool) -> Message {
    match proposal {
        Some((a, b)) if is_by_hands => message!("hands-proposed", a = position(a), b = position(b)),
        Some((a, b)) => message!("phone-proposed", a = position(a), b = position(b)),
        None => message!("phone-propose"),
    }
}

pub fn own_hunt(view: &PhoneView, hunt: &OwnHunt) -> Vec<Message> {
    let card = Card::new(hunt.number as u16);
    let next = position(hunt.next_on_trail());
    match hunt.progress {
        HuntStatus::Found => vec![
            message!("phone-found", card, flips = hunt.seen.len()),
            message!("phone-look-up"),
        ],
        HuntStatus::Missed => vec![message!("phone-missed", card), message!("phone-look-up")],
        HuntStatus::Hunting if view.is_closed => {
            vec![message!("phone-stopped"), message!("phone-look-up")]
        }
        HuntStatus::Hunting if view.part == LessonPart::Guess => {
            vec![message!("phone-guess", card)]
        }
        HuntStatus::Hunting if hunt.seen.is_empty() => vec![message!("phone-start", card, next)],
        HuntStatus::Hunting => vec![message!("phone-go-on", last = next.home_card(), next)],
    }
}
