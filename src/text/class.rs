//! These functions word the live class for the projector, the phones and the teacher's notes.

use super::odds::chance;
use super::{Message, message};
use crate::activity::class::{
    DeckOrigin, HuntStatus, LONGEST_NAME, LessonPart, MOST_STUDENTS, OwnHunt, PREDICTIONS,
    ProjectorHunts, ProjectorScene, ProjectorView, RoomRefusal, SwapRound,
};
use crate::formats::class::{Denial, LONGEST_MESSAGE, MESSAGES_A_SECOND, MOST_ROOMS};
use crate::trick::{Card, Chance, Position, Rules};

fn position(index: usize) -> Position {
    Position::new(index as u16)
}

pub fn title(part: LessonPart) -> Message {
    match part {
        LessonPart::Lobby => message!("part-lobby"),
        LessonPart::Predict => message!("part-predict"),
        LessonPart::Guess => message!("part-guess"),
        LessonPart::Follow => message!("part-follow"),
        LessonPart::Swap => message!("part-swap"),
        LessonPart::Again => message!("part-again"),
        LessonPart::Ticket => message!("part-ticket"),
    }
}

/// The teacher's notes say what happens, what to say, and a tip.
pub fn talking_points(part: LessonPart) -> [Message; 3] {
    match part {
        LessonPart::Lobby => [
            message!("notes-lobby"),
            message!("notes-lobby-say"),
            message!("notes-lobby-tip"),
        ],
        LessonPart::Predict => [
            message!("notes-predict"),
            message!("notes-predict-say"),
            message!("notes-predict-tip"),
        ],
        LessonPart::Guess => [
            message!("notes-guess"),
            message!("notes-guess-say"),
            message!("notes-guess-tip"),
        ],
        LessonPart::Follow => [
            message!("notes-follow"),
            message!("notes-follow-say"),
            message!("notes-follow-tip"),
        ],
        LessonPart::Swap => [
            message!("notes-swap"),
            message!("notes-swap-say"),
            message!("notes-swap-tip"),
        ],
        LessonPart::Again => [
            message!("notes-again"),
            message!("notes-again-say"),
            message!("notes-again-tip"),
        ],
        LessonPart::Ticket => [
            message!("notes-ticket"),
            message!("notes-ticket-say"),
            message!("notes-ticket-tip"),
        ],
    }
}

pub fn predictions() -> [Message; PREDICTIONS] {
    [
        message!("prisoners-next-to-none"),
        message!("prisoners-one-percent"),
        message!("class-a-third"),
        message!("prisoners-a-half"),
    ]
}

impl From<Denial> for Message {
    fn from(denial: Denial) -> Self {
        match denial {
            Denial::ByRoom(RoomRefusal::NoName) => message!("denied-no-name"),
            Denial::ByRoom(RoomRefusal::NameTooLong) => {
                message!("denied-long-name", most = LONGEST_NAME)
            }
            Denial::ByRoom(RoomRefusal::Locked) => message!("denied-locked"),
            Denial::ByRoom(RoomRefusal::Full) => message!("denied-full", most = MOST_STUDENTS),
            Denial::ByRoom(RoomRefusal::NoSeat) => message!("class-removed"),
            Denial::ByRoom(RoomRefusal::TooLate) => message!("denied-late"),
            Denial::ByRoom(RoomRefusal::OffTheTrail(next)) => {
                message!("denied-off-trail", position = position(next))
            }
            Denial::ByRoom(RoomRefusal::Invalid) | Denial::Unreadable => {
                message!("denied-unreadable")
            }
            Denial::NoRoom => message!("denied-no-room"),
            Denial::Ended => message!("denied-ended"),
            Denial::WrongKey => message!("denied-key"),
            Denial::NotYours => message!("denied-not-yours"),
            Denial::TooManyRooms => message!("denied-rooms", most = MOST_ROOMS),
            Denial::TooManyGuesses => message!("denied-guesses"),
            Denial::TooManyTabs => message!("denied-tabs"),
            Denial::TooFast => message!("denied-fast", most = MESSAGES_A_SECOND as usize),
            Denial::TooLong => message!("denied-long", most = LONGEST_MESSAGE / 1024),
            Denial::OtherVersion => message!("denied-version"),
            Denial::NotSaved => message!("denied-not-saved"),
        }
    }
}

pub fn on_projector(view: &ProjectorView) -> Vec<Message> {
    let students = view.students.len();
    match &view.scene {
        ProjectorScene::Lobby => vec![message!("class-joined", students)],
        ProjectorScene::Votes { counts, .. } => {
            vec![message!(
                "class-voted",
                votes = counts.iter().sum::<usize>(),
                students
            )]
        }
        ProjectorScene::Hunts(hunts) => {
            let mut sentences = if hunts.is_over {
                after_hunts(view.part, hunts)
            } else {
                vec![during_hunts(view.part, hunts.flips())]
            };
            if view.part != LessonPart::Again {
                sentences.extend(origin(hunts.origin));
            }
            sentences
        }
        ProjectorScene::Proposals {
            swap_round,
            origin: deck,
            proposers,
            ..
        } => {
            let mut sentences = vec![swap_round_status(swap_round)];
            if swap_round.made.is_none() {
                sentences.push(message!("class-proposed", proposers = *proposers, students));
                sentences.extend(origin(*deck));
            }
            sentences
        }
        ProjectorScene::Tally { finished, .. } => {
            vec![message!("class-answered", finished = *finished, students)]
        }
    }
}

fn origin(origin: DeckOrigin) -> Option<Message> {
    (origin != DeckOrigin::Shuffled).then(|| message!("class-chosen"))
}

fn during_hunts(part: LessonPart, flips: usize) -> Message {
    match part {
        LessonPart::Guess => message!("class-guessing", flips),
        LessonPart::Follow => message!("class-following", flips),
        _ => message!("class-following-again", flips),
    }
}

fn after_hunts(part: LessonPart, hunts: &ProjectorHunts) -> Vec<Message> {
    let flips = hunts.flips();
    let longest = hunts.frame().cycles().map_or(0, |cycles| cycles.longest());
    let mut sentences = vec![match part {
        LessonPart::Guess => message!("class-guessed", flips, cards = hunts.cards()),
        _ if longest > flips => message!("class-long-ring", longest, flips),
        _ => message!("class-short-rings", longest, flips),
    }];
    if part == LessonPart::Follow {
        let of_all = Chance::of(Rules::nearest(hunts.cards(), 0, flips));
        sentences.push(message!("class-chance", chance = chance(of_all)));
    }
    let unfinished = hunts.count(HuntStatus::Hunting);
    if unfinished > 0 {
        sentences.push(message!("class-unfinished", unfinished));
    }
    sentences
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

pub fn own_proposal(proposal: Option<(usize, usize)>) -> Message {
    match proposal {
        Some((a, b)) => message!("phone-proposed", a = position(a), b = position(b)),
        None => message!("phone-propose"),
    }
}

pub fn own_hunt(part: LessonPart, hunt: &OwnHunt) -> Vec<Message> {
    let card = Card::new(hunt.number as u16);
    let next = position(hunt.next_on_trail());
    match hunt.progress {
        HuntStatus::Found => vec![
            message!("phone-found", card, flips = hunt.seen.len()),
            message!("phone-look-up"),
        ],
        HuntStatus::Missed => vec![message!("phone-missed", card), message!("phone-look-up")],
        HuntStatus::Hunting if hunt.is_over => {
            vec![message!("phone-stopped"), message!("phone-look-up")]
        }
        HuntStatus::Hunting if part == LessonPart::Guess => vec![message!("phone-guess", card)],
        HuntStatus::Hunting if hunt.seen.is_empty() => vec![message!("phone-start", card, next)],
        HuntStatus::Hunting => vec![message!("phone-go-on", last = next.home_card(), next)],
    }
}
