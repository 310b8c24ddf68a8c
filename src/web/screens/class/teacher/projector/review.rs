//! After the exit ticket, each question has a slide, on which its commonest wrong answer is played.

use super::bars::bars;
use crate::activity::class::{CHOICES, TicketQuestion};
use crate::web::board::{Board, use_autoplay};
use crate::web::screens::class::question::question_guides;
use crate::web::ui::{Button, Icon, say, use_words};
use std::rc::Rc;
use yew::prelude::*;

/// The class first gets time to read the question.
const MILLISECONDS_ON_THE_DEAL: u32 = 4500;
const MILLISECONDS_ON_A_STEP: u32 = 1200;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub question: TicketQuestion,
    pub tally: [usize; CHOICES],
}

#[component]
pub fn Review(Props { question, tally }: &Props) -> Html {
    let words = use_words();
    let (wrong, _) = question.choices[question.commonest_mistake(tally)];
    let frames = use_memo((question.clone(), wrong), |(question, wrong)| {
        Vec::from_iter(question.played_with(*wrong).into_iter().map(Rc::new))
    });
    let shown = use_state_eq(|| 0);
    let step = (*shown).min(frames.len() - 1);
    let frame = &frames[step];
    let is_over = step + 1 == frames.len();
    let wait = if step == 0 {
        MILLISECONDS_ON_THE_DEAL
    } else {
        MILLISECONDS_ON_A_STEP
    };
    let go_to = |step| {
        let shown = shown.setter();
        Callback::from(move |()| shown.set(step))
    };
    use_autoplay(frame, (!is_over).then_some(wait), go_to(step + 1));

    let labels = Vec::from_iter(
        question
            .choices
            .iter()
            .map(|(number, _)| number.to_string().into()),
    );
    let right = question
        .choices
        .iter()
        .position(|(_, mistake)| mistake.is_none());
    let has_answers = tally.iter().any(|&count| count > 0);
    html! {
        <div class="review-slide">
            <Board {frame} guides={question_guides(question)} />
            <div>
                {bars(words, &labels, has_answers.then_some(&tally[..]), right)}
                <Button label={say!(words, "class-play-again")} icon={Icon::Undo} disabled={!is_over} on_press={go_to(0)} />
            </div>
        </div>
    }
}
