//! Each part has a title, and notes for the teacher.

use crate::activity::class::LessonPart;
use crate::text::{Message, message};

pub fn title(part: LessonPart) -> Message {
    match part {
        LessonPart::Lobby => message!("part-lobby"),
        LessonPart::Predict => message!("part-predict"),
        LessonPart::Guess => message!("part-guess"),
        LessonPart::Together => message!("part-together"),
        LessonPart::Follow => message!("part-follow"),
        LessonPart::Swap => message!("part-swap"),
        LessonPart::Again => message!("part-again"),
        LessonPart::Finale => message!("part-finale"),
        LessonPart::Ticket => message!("part-ticket"),
    }
}

/// The notes say what happens, what to say, and a tip.
pub fn talking_points(part: LessonPart, is_by_hands: bool) -> [Message; 3] {
    let [what, say, tip] = live_points(part);
    match part {
        _ if !is_by_hands => [what, say, tip],
        LessonPart::Lobby => [
            message!("notes-hands-lobby"),
            say,
            message!("notes-hands-lobby-tip"),
        ],
        LessonPart::Predict | LessonPart::Guess => [what, say, message!("notes-hands-count")],
        LessonPart::Together | LessonPart::Follow | LessonPart::Again => {
            [what, say, message!("notes-hands-hunt")]
        }
        LessonPart::Swap => [what, say, message!("notes-hands-swap")],
        LessonPart::Finale => [what, say, tip],
        LessonPart::Ticket => [what, say, message!("notes-hands-ticket")],
    }
}

fn live_points(part: LessonPart) -> [Message; 3] {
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
        LessonPart::Together => [
            message!("notes-together"),
            message!("notes-together-say"),
            message!("notes-together-tip"),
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
        LessonPart::Finale => [
            message!("notes-finale"),
            message!("notes-finale-say"),
            message!("notes-finale-tip"),
        ],
        LessonPart::Ticket => [
            message!("notes-ticket"),
            message!("notes-ticket-say"),
            message!("notes-ticket-tip"),
        ],
    }
}
