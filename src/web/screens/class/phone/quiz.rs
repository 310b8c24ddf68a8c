//! The exit ticket asks one question at a time, and then shows the marks.

use crate::activity::class::{QuestionSet, StudentAction, TicketQuestion};
use crate::text::class;
use crate::web::board::Sentences;
use crate::web::screens::class::question_view;
use crate::web::ui::{Icon, Words, say};
use yew::prelude::*;

pub fn quiz(
    words: Words,
    questions: QuestionSet,
    answers: &[Option<usize>],
    is_closed: bool,
    on_act: &Callback<StudentAction>,
) -> Html {
    let questions = questions.questions();
    match answers.iter().position(Option::is_none) {
        _ if is_closed => html! {
            <ol class="class-message marks">
                {for questions.iter().zip(answers).map(|(question, &answer)| mark(words, question, answer))}
            </ol>
        },
        Some(question) => {
            let on_choice = on_act.reform(move |choice| StudentAction::Answer { question, choice });
            question_view(&questions[question], question, &on_choice)
        }
        None => html! {
            <div class="class-message"><span class="logo" /><p role="status">{say!(words, "phone-handed-in")}</p></div>
        },
    }
}

fn mark(words: Words, question: &TicketQuestion, answer: Option<usize>) -> Html {
    let right = question.answer();
    let (icon, verdict) = match answer.map(|choice| question.choices[choice]) {
        Some((_, None)) => (Icon::Check, say!(words, "phone-right", right)),
        Some((given, _)) => (Icon::Close, say!(words, "phone-wrong", given, right)),
        None => (Icon::Minus, say!(words, "phone-unanswered", right)),
    };
    html! {
        <li>
            <p><Sentences messages={vec![class::question(question)]} /></p>
            <b>{icon.view()}{verdict}</b>
        </li>
    }
}
