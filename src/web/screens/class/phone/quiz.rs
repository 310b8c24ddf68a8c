//! The exit ticket asks one question at a time, and then shows the marks.

use crate::activity::class::{QUESTIONS, StudentAction, questions};
use crate::activity::exercise::Exercise;
use crate::text::exercise::question;
use crate::text::message;
use crate::web::board::{Arrows, Board, BoardLayout, Guides, NarrationBar, Sentences};
use crate::web::ui::{Button, Icon, Words, say};
use std::rc::Rc;
use yew::prelude::*;

pub fn quiz(
    words: Words,
    seed: u32,
    answers: &[Option<usize>],
    is_shown: bool,
    on_act: &Callback<StudentAction>,
) -> Html {
    let exercises = questions(seed);
    match answers.iter().position(Option::is_none) {
        _ if is_shown => html! {
            <ol class="class-message marks">
                {for exercises.iter().zip(answers).map(|(exercise, &answer)| mark(words, exercise, answer))}
            </ol>
        },
        Some(index) => ask(&exercises[index], index, on_act),
        None => html! {
            <div class="class-message"><span class="logo" /><p role="status">{say!(words, "phone-handed-in")}</p></div>
        },
    }
}

fn ask(exercise: &Exercise, index: usize, on_act: &Callback<StudentAction>) -> Html {
    let sentences = vec![
        question(exercise),
        message!("practice-number", number = index + 1, count = QUESTIONS),
    ];
    let guides = Guides {
        arrows: Arrows::None,
        ..Guides::default()
    };
    html! {
        <>
            <Board key={index} frame={Rc::new(exercise.frame())} layout={BoardLayout::RingsFirst} {guides} />
            <div key="dock" class="dock">
                <NarrationBar {sentences} outcome={None} is_playing=false>
                    for (choice, number) in exercise.choices.iter().enumerate() {
                        <Button
                            label={number.to_string()}
                            on_press={on_act.reform(move |()| StudentAction::Answer { question: index, choice })}
                        />
                    }
                </NarrationBar>
            </div>
        </>
    }
}

fn mark(words: Words, exercise: &Exercise, answer: Option<usize>) -> Html {
    let right = exercise.answer();
    let (icon, verdict) = match answer.map(|choice| exercise.choices[choice]) {
        Some(given) if given == right => (Icon::Check, say!(words, "phone-right", right)),
        Some(given) => (Icon::Close, say!(words, "phone-wrong", given, right)),
        None => (Icon::Minus, say!(words, "phone-unanswered", right)),
    };
    html! {
        <li>
            <p><Sentences messages={vec![question(exercise)]} /></p>
            <b>{icon.view()}{verdict}</b>
        </li>
    }
}
