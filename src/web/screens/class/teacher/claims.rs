//! A phone may ask for a student's seat back, and the teacher answers in either window.

use super::lesson::LessonProps;
use crate::activity::class::{StudentId, TeacherCommand};
use crate::web::ui::{Button, Words, say};
use yew::prelude::*;

pub fn claim(words: Words, lesson: &LessonProps, id: StudentId, name: &AttrValue) -> Html {
    let answer = |is_granted| lesson.command(TeacherCommand::AnswerClaim(id, is_granted));
    html! {
        <div key={id} class="claim">
            <p role="alert">{say!(words, "class-claim", name = name.as_str())}</p>
            <Button label={say!(words, "class-claim-grant")} primary=true on_press={answer(true)} />
            <Button label={say!(words, "class-claim-refuse")} on_press={answer(false)} />
        </div>
    }
}
