//! Both windows have the two buttons that a clicker has. The gold one says what comes next.

use super::lesson::LessonProps;
use super::model::Action;
use crate::text::class;
use crate::web::ui::{Button, Icon, Words, say};
use yew::prelude::*;

pub fn step_buttons(words: Words, lesson: &LessonProps) -> Html {
    let view = &lesson.view;
    let on_back = view.back().map(|command| lesson.command(command));
    let (label, on_press) = match view.forward() {
        Some(command) => (
            words.say(class::next_step(view, command)),
            lesson.command(command),
        ),
        None => (
            results_label(words, lesson),
            lesson.on_action.reform(|()| Action::OpenResults),
        ),
    };
    html! {
        <>
            <Button
                label={say!(words, "step-back")} icon={Icon::Back} icon_only=true
                disabled={on_back.is_none()} on_press={on_back.unwrap_or_default()}
            />
            <Button {label} primary=true {on_press} />
        </>
    }
}

pub fn results_label(words: Words, lesson: &LessonProps) -> AttrValue {
    if lesson.view.is_by_hands {
        say!(words, "hands-mark-tickets")
    } else {
        say!(words, "class-save")
    }
}
