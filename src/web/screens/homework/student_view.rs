//! A student types a name, answers the questions, writes a sentence, and gets a link.

use super::model::{Action, HomeworkScreen};
use crate::activity::class::{QUESTIONS, plain_text, tidied_name};
use crate::activity::homework::{Draft, HandIn, LONGEST_SENTENCE};
use crate::formats::class::Denial;
use crate::formats::homework::HomeworkRoute;
use crate::formats::lesson::LessonRoute;
use crate::formats::link::{Link, Route};
use crate::text::{Message, message};
use crate::web::screens::base::SharedAddress;
use crate::web::screens::class::{OneFieldForm, QuestionView};
use crate::web::ui::{Button, CopyBox, Icon, Words, say};
use js_sys::JsString;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

pub fn student_view(
    words: Words,
    screen: &HomeworkScreen,
    is_changing_student: bool,
    on_action: &Callback<Action>,
) -> Html {
    let Some(Draft { work, is_finished }) = screen.drafts().last().filter(|_| !is_changing_student)
    else {
        return html!(<main class="screen phone">{name_form(words, screen, on_action)}</main>);
    };
    let question = work.answers.len();
    let task = if *is_finished {
        link_to_hand_in(words, work)
    } else if question < QUESTIONS {
        // Another tab may change the student, whose question must not inherit a choice.
        let key = format!("{}-{question}", work.seed);
        html! {
            <QuestionView
                {key} question={work.questions().question(question)} index={question}
                on_answer={on_action.reform(move |choice| Action::Answer { question, choice })}
            />
        }
    } else {
        sentence_form(words, work, on_action)
    };
    html! {
        <main class="screen phone">
            <div class="phone-bar">
                if question > 0 && !is_finished {
                    <Button
                        label={say!(words, "step-back")} icon={Icon::Undo} icon_only=true
                        on_press={on_action.reform(|()| Action::StepBack)}
                    />
                }
                <h2>{say!(words, "product")}</h2>
                <Button label={work.name.clone()} icon={Icon::Down} on_press={on_action.reform(|()| Action::ChangeStudent)} />
            </div>
            <div class="phone-task">{task}</div>
        </main>
    }
}

fn name_form(words: Words, screen: &HomeworkScreen, on_action: &Callback<Action>) -> Html {
    let on_submit = {
        let on_action = on_action.clone();
        move |typed: String| {
            // Keyboards differ in whether an accented letter is one character or two.
            let composed = String::from(JsString::from(typed).normalize("NFC"));
            let name =
                tidied_name(&composed).map_err(|cause| Message::from(Denial::ByRoom(cause)))?;
            on_action.emit(Action::Start { name });
            Ok(())
        }
    };
    html! {
        <div class="class-message is-high">
            <h2>{say!(words, "homework-title")}</h2>
            <p class="aside">{say!(words, "homework-intro")}</p>
            <OneFieldForm label={message!("join-name")} button={message!("homework-start")} {on_submit} />
            <a class="aside" href={Link::to_page(LessonRoute::PAGE).to_string()}>{say!(words, "homework-learn")}</a>
            for Draft { work, .. } in screen.drafts().rev() {
                <Button
                    label={say!(words, "homework-resume", name = &work.name)}
                    on_press={let seed = work.seed; on_action.reform(move |()| Action::Resume(seed))}
                />
            }
        </div>
    }
}

fn sentence_form(words: Words, work: &HandIn, on_action: &Callback<Action>) -> Html {
    let length = plain_text(&work.sentence).chars().count();
    let write = |event: InputEvent| {
        Action::Write(event.target_unchecked_into::<HtmlTextAreaElement>().value())
    };
    html! {
        <div class="class-message is-high join">
            <label for="sentence">{say!(words, "homework-why-it-works")}</label>
            <textarea id="sentence" rows="5" value={work.sentence.clone()} oninput={on_action.reform(write)} />
            if length > LONGEST_SENTENCE {
                <p role="alert">{say!(words, "homework-too-long", length, most = LONGEST_SENTENCE)}</p>
            }
            <Button
                label={say!(words, "homework-finish")} primary=true disabled={!(1..=LONGEST_SENTENCE).contains(&length)}
                on_press={on_action.reform(|()| Action::Finish)}
            />
        </div>
    }
}

fn link_to_hand_in(words: Words, work: &HandIn) -> Html {
    let text = SharedAddress::of(&HomeworkRoute::HandIn(work.clone()).link()).address;
    html! {
        <div class="class-message is-high">
            <h2>{say!(words, "homework-hand-in")}</h2>
            <p>{say!(words, "homework-hand-in-how")}</p>
            <CopyBox label={say!(words, "homework-link")} {text} waits_for_press=true />
        </div>
    }
}
