//! The exit ticket and homework put a question in the same way: a deck, and four numbers.

use crate::activity::class::{QUESTIONS, TicketQuestion, Topic};
use crate::text::{class, message};
use crate::web::board::{Arrows, Board, BoardLayout, Guides, NarrationBar};
use crate::web::ui::{Button, say, use_words};
use yew::prelude::*;

/// The two cards of a swap are pointed out, but not the cut, which would give the answer.
pub fn question_guides(question: &TicketQuestion) -> Guides {
    let suggested = match question.topic {
        Topic::LongestAfterSwap(a, b) => vec![a, b],
        _ => Vec::new(),
    };
    Guides {
        suggested,
        arrows: Arrows::None,
        ..Guides::default()
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub question: TicketQuestion,
    pub index: usize,
    pub on_answer: Callback<usize>,
}

/// An answer takes two different buttons, so that no double tap can answer the next question too.
#[component]
pub fn QuestionView(
    Props {
        question,
        index,
        on_answer,
    }: &Props,
) -> Html {
    let words = use_words();
    let chosen = use_state_eq(|| None);
    let frame = use_memo(question.clone(), TicketQuestion::frame);
    let sentences = vec![
        class::question(question),
        message!("practice-number", number = index + 1, count = QUESTIONS),
    ];
    let on_next = chosen.map(|choice| on_answer.reform(move |()| choice));
    html! {
        <div class="phone-task question">
            <Board {frame} layout={BoardLayout::RingsFirst} guides={question_guides(question)} />
            <div class="dock">
                <NarrationBar {sentences} outcome={None} is_playing=false>
                    for (choice, (number, _)) in question.choices.iter().enumerate() {
                        <button
                            type="button" class="button" aria-pressed={(*chosen == Some(choice)).to_string()}
                            onclick={let chosen = chosen.setter(); move |_| chosen.set(Some(choice))}
                        >
                            {number}
                        </button>
                    }
                    <Button
                        label={say!(words, "lesson-next")} primary=true
                        disabled={on_next.is_none()} on_press={on_next.unwrap_or_default()}
                    />
                </NarrationBar>
            </div>
        </div>
    }
}
