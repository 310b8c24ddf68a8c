//! The exit ticket and homework put a question in the same way: a deck, and four numbers.

use crate::activity::class::{QUESTIONS, TicketQuestion, Topic};
use crate::text::{class, message};
use crate::web::board::{Arrows, Board, BoardLayout, Guides, NarrationBar};
use crate::web::ui::Button;
use std::rc::Rc;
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

pub fn question_view(question: &TicketQuestion, index: usize, on_choice: &Callback<usize>) -> Html {
    let sentences = vec![
        class::question(question),
        message!("practice-number", number = index + 1, count = QUESTIONS),
    ];
    html! {
        <div key={index} class="phone-task">
            <Board
                frame={Rc::new(question.frame())} layout={BoardLayout::RingsFirst}
                guides={question_guides(question)}
            />
            <div class="dock">
                <NarrationBar {sentences} outcome={None} is_playing=false>
                    for (choice, (number, _)) in question.choices.iter().enumerate() {
                        <Button label={number.to_string()} on_press={on_choice.reform(move |()| choice)} />
                    }
                </NarrationBar>
            </div>
        </div>
    }
}
