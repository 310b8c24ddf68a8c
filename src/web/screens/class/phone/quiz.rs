//! The exit ticket asks one question at a time, and then shows the marks.

use crate::activity::class::{QuestionSet, StudentAction, TicketQuestion};
use crate::text::class;
use crate::web::board::Sentences;
use crate::web::screens::class::QuestionView;
use crate::web::ui::{Icon, Words, say};
use yew::prelude::*;

pub fn ask(questions: QuestionSet, index: usize, on_act: &Callback<StudentAction>) -> Html {
    let question = questions.question(index);
    let on_answer = on_act.reform(move |choice| StudentAction::Answer {
        question: index,
        choice,
    });
    html!(<QuestionView key={index} {question} {index} {on_answer} />)
}

pub fn marks(words: Words, questions: QuestionSet, answers: &[Option<usize>]) -> Html {
    html! {
        <ol class="class-message marks">
            for (question, &answer) in questions.questions().iter().zip(answers) {
                {mark(words, question, answer)}
            }
        </ol>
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
