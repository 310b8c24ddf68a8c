//! These sentences ask the exit ticket's questions, and explain their answers.

use crate::activity::class::{CHOICES, Misconception, TicketQuestion, Topic};
use crate::text::{Message, exercise, message};

pub fn question(question: &TicketQuestion) -> Message {
    let rules = question.setup.rules();
    match &question.topic {
        Topic::FlipsToFind => {
            let card = question.setup.target();
            message!("ticket-flips", card, start = card.home())
        }
        Topic::HowManyFail => message!("ticket-fail", cards = rules.cards(), flips = rules.flips()),
        &Topic::LongestAfterSwap(a, b) => message!("ticket-swap", a, b),
        Topic::Practice(own) => exercise::question(own),
    }
}

/// The review names the commonest wrong answer, and says why the right one is right.
pub fn review(question: &TicketQuestion, tally: &[usize; CHOICES]) -> Vec<Message> {
    let choice = question.commonest_mistake(tally);
    let (wrong, mistake) = question.choices[choice];
    let why = misconception(mistake.expect("the choice is a wrong one"));
    let right = question.answer();
    vec![
        match tally[choice] {
            0 => message!("ticket-tempting", wrong, why),
            students => message!("ticket-commonest", students, wrong, why),
        },
        match &question.topic {
            Topic::FlipsToFind => message!("ticket-flips-why", right),
            Topic::HowManyFail => message!("ticket-fail-why", right),
            Topic::LongestAfterSwap(..) => message!("ticket-swap-why", right),
            Topic::Practice(own) => exercise::explanation(own),
        },
    ]
}

pub fn misconception(misconception: Misconception) -> Message {
    match misconception {
        Misconception::LastFlipIsFree => message!("mistake-last-flip"),
        Misconception::StartIsFlippedTwice => message!("mistake-start-twice"),
        Misconception::TrailVisitsEveryCard => message!("mistake-every-card"),
        Misconception::OnlyTheFarEndFails => message!("mistake-far-end"),
        Misconception::HalfFailAsInGuessing => message!("mistake-half"),
        Misconception::EveryoneFails => message!("mistake-everyone"),
        Misconception::SwapChangesNothing => message!("mistake-no-change"),
        Misconception::SwapTakesOutTwoCards => message!("mistake-two-cards"),
        Misconception::ShorterPiece => message!("mistake-shorter-piece"),
        Misconception::Miscounted => message!("mistake-miscounted"),
    }
}
