//! This panel says who needs the teacher, and has the room's controls.

use crate::activity::class::{Attendance, LONGEST_NAME, ProjectorScene, StudentId, TeacherCommand};
use crate::formats::class::ClientMessage;
use crate::web::screens::class::teacher::claims::claim;
use crate::web::screens::class::teacher::lesson::LessonProps;
use crate::web::screens::class::teacher::model::Action;
use crate::web::screens::class::teacher::projector::address_choice;
use crate::web::ui::{Button, Switch, Words, say, use_words};
use web_sys::HtmlInputElement;
use yew::prelude::*;

/// A longer list would be no help in finding anyone.
const MOST_NAMES: usize = 12;

pub fn students(words: Words, lesson: &LessonProps, class_name: &str) -> Html {
    let view = &lesson.view;
    let absent = Vec::from_iter(view.roster.with(Attendance::Absent));
    let switch = |label, is_on, command: fn(bool) -> TeacherCommand| {
        let on_change = lesson
            .on_action
            .reform(move |is_on| Action::Command(command(is_on)));
        html!(<Switch {label} {is_on} {on_change} />)
    };
    html! {
        <section class="panel class-students">
            // The controls come first, so that no list moves them from under the pointer.
            <div class="button-row room-switches">
                if lesson.invitation.is_some() {
                    {switch(say!(words, "class-invite"), view.shows_invitation, TeacherCommand::ShowInvitation)}
                }
                if lesson.live().is_some() {
                    {switch(say!(words, "class-hide-names"), view.hides_names, TeacherCommand::HideNames)}
                    {switch(say!(words, "class-lock"), view.is_locked, TeacherCommand::Lock)}
                }
            </div>
            if let Some(choice) = address_choice(words, lesson) {
                {choice}
            }
            if lesson.live().is_some() {
                <ClassName name={class_name.to_owned()} on_action={&lesson.on_action} />
            }
            <h3>{say!(words, "class-joined", students = view.roster.present().count())}</h3>
            <div>
                for id in view.roster.claimed() {
                    {claim(words, lesson, id, &lesson.names.for_teacher(id))}
                }
            </div>
            if let Some(waiting) = waiting_for(words, lesson) {
                {waiting}
            }
            if !absent.is_empty() {
                <div class="name-list is-absent">
                    <b>{say!(words, "class-absent", count = absent.len())}</b>
                    {names(absent.iter().map(|&id| lesson.names.for_teacher(id)))}
                    if !view.is_by_hands {
                        <Button label={say!(words, "class-clear-absent")} on_press={lesson.command(TeacherCommand::ClearAbsent)} />
                    }
                </div>
            }
        </section>
    }
}

/// In a hunt, those who have made the fewest flips come first, since they are the ones who are stuck.
fn waiting_for(words: Words, lesson: &LessonProps) -> Option<Html> {
    let view = &lesson.view;
    let flips = |id: StudentId| match &view.scene {
        ProjectorScene::Hunts(hunts) => hunts
            .summaries
            .iter()
            .find(|own| own.student == Some(id))
            .map(|own| own.flips),
        _ => None,
    };
    let mut waiting = Vec::from_iter(view.waiting_for.iter().map(|&id| (flips(id), id)));
    waiting.sort_unstable();
    let described = |&(flips, id): &(Option<usize>, StudentId)| {
        let name = lesson.names.for_teacher(id);
        match flips {
            Some(flips) => say!(words, "class-flips-so-far", name = name.as_str(), flips),
            None => name,
        }
    };
    (view.step == 0 && !waiting.is_empty()).then(|| {
        html! {
            <div class="name-list">
                <b>{say!(words, "class-waiting-for", count = waiting.len())}</b>
                {names(waiting.iter().map(described))}
            </div>
        }
    })
}

fn names(mut names: impl Iterator<Item = AttrValue>) -> Html {
    let first = Vec::from_iter(names.by_ref().take(MOST_NAMES));
    html! {
        <ul translate="no">
            for name in first {
                <li dir="auto">{name}</li>
            }
            if names.next().is_some() {
                <li>{"…"}</li>
            }
        </ul>
    }
}

#[derive(PartialEq, Properties)]
struct ClassNameProps {
    name: AttrValue,
    on_action: Callback<Action>,
}

/// The field is a component of its own, so that the students' taps don't redraw what is being typed.
#[component]
fn ClassName(ClassNameProps { name, on_action }: &ClassNameProps) -> Html {
    let words = use_words();
    let rename = |event: Event| {
        Action::Ask(ClientMessage::Rename(
            event.target_unchecked_into::<HtmlInputElement>().value(),
        ))
    };
    html! {
        <label class="labelled">
            {say!(words, "class-name")}
            <input
                class="text-box" maxlength={LONGEST_NAME.to_string()} value={name}
                onchange={on_action.reform(rename)}
            />
        </label>
    }
}
