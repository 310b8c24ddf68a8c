//! After the exit ticket, each question is put again, and then its commonest wrong answer is played.

use super::bars::bars;
use crate::activity::class::Review;
use crate::web::board::{Board, use_autoplay};
use crate::web::screens::class::question::question_guides;
use crate::web::ui::{Button, Icon, say, use_words};
use std::rc::Rc;
use yew::prelude::*;

/// The deal first untangles into its rings.
const MILLISECONDS_ON_THE_DEAL: u32 = 3500;
const MILLISECONDS_ON_A_STEP: u32 = 1200;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub review: Review,
}

#[component]
pub fn ReviewSlide(Props { review }: &Props) -> Html {
    let Review {
        question,
        tally,
        shows_answer,
    } = review;
    let words = use_words();
    let (wrong, _) = question.choices[question.commonest_mistake(tally)];
    let frames = use_memo(review.clone(), |_| {
        let frames = if *shows_answer {
            question.played_with(wrong)
        } else {
            vec![question.frame()]
        };
        Vec::from_iter(frames.into_iter().map(Rc::new))
    });
    let shown = use_state_eq(|| 0);
    let step = (*shown).min(frames.len() - 1);
    let frame = &frames[step];
    let is_over = step + 1 == frames.len();
    let go_to = |step| {
        let shown = shown.setter();
        Callback::from(move |()| shown.set(step))
    };
    let wait = if step == 0 {
        MILLISECONDS_ON_THE_DEAL
    } else {
        MILLISECONDS_ON_A_STEP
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
        .position(|(_, mistake)| mistake.is_none())
        .filter(|_| *shows_answer);
    let has_answers = tally.iter().any(|&count| count > 0);
    html! {
        <div class="review-slide">
            <Board {frame} guides={question_guides(question)} />
            <div>
                {bars(words, &labels, has_answers.then_some(&tally[..]), right)}
                if *shows_answer {
                    <Button label={say!(words, "class-play-again")} icon={Icon::Undo} disabled={!is_over} on_press={go_to(0)} />
                }
            </div>
        </div>
    }
}
