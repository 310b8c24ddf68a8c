//! The lobby says how to join, and shows every name as it comes. In a show of hands it shows the
//! register, in which the teacher marks who is absent.

use super::invitation::{InvitationView, address_choice};
use super::tiles::tiles;
use crate::activity::class::{Attendance, RoomEvent, StudentId};
use crate::web::screens::class::teacher::lesson::LessonProps;
use crate::web::screens::class::teacher::model::Action;
use crate::web::ui::{Icon, Words, say, use_words};
use gloo_timers::callback::Timeout;
use yew::prelude::*;

const MILLISECONDS_BEFORE_DOUBT: u32 = 60_000;
/// The lobby's space holds this many tiles across for each one down, if they are names or numbers.
const NAMES_SHAPE: f64 = 0.4;
const NUMBERS_SHAPE: f64 = 1.4;

#[component]
pub fn Lobby(lesson: &LessonProps) -> Html {
    let words = use_words();
    let has_waited = use_state_eq(|| false);
    use_effect_with(has_waited.setter(), |has_waited| {
        let has_waited = has_waited.clone();
        let timer = Timeout::new(MILLISECONDS_BEFORE_DOUBT, move || has_waited.set(true));
        || drop(timer)
    });
    let students = lesson.view.roster.listed();
    let students = students.map(|(id, own)| (id, own.attendance == Attendance::Present));
    let is_empty = lesson.view.roster.listed().next().is_none();
    let list = if lesson.view.is_by_hands {
        let numbers = students.map(|(id, is_present)| number(words, lesson, id, is_present));
        tiles(numbers.collect(), NUMBERS_SHAPE, "is-register")
    } else {
        let names = students.map(|(id, is_present)| name(&lesson.names.of(id), is_present));
        tiles(names.collect(), NAMES_SHAPE, "is-lobby")
    };
    html! {
        <div class="lobby">
            if let Some(invitation) = lesson.invitation.clone() {
                <InvitationView {invitation} />
            } else {
                <p class="lobby-code is-missing">{say!(words, "class-no-code")}</p>
            }
            if is_empty && lesson.live().is_some() {
                <div class="lobby-help">
                    if let Some(choice) = address_choice(words, lesson) {
                        {choice}
                    }
                    if *has_waited {
                        <p class="lobby-doubt" role="alert">{Icon::Warning.view()}{say!(words, "class-nobody")}</p>
                    }
                </div>
            } else {
                {list}
            }
        </div>
    }
}

fn name(name: &AttrValue, is_present: bool) -> Html {
    html! {
        <li class={classes!((!is_present).then_some("is-absent"))} data-student={name}>
            <bdi translate="no">{name}</bdi>
        </li>
    }
}

fn number(words: Words, lesson: &LessonProps, id: StudentId, is_present: bool) -> Html {
    let toggle = move |_| Action::Apply(RoomEvent::Presence(id, !is_present));
    html! {
        <li class={classes!((!is_present).then_some("is-absent"))}>
            <button
                type="button" aria-pressed={(!is_present).to_string()}
                aria-label={say!(words, "hands-mark-absent", number = id + 1)}
                onclick={lesson.on_action.reform(toggle)}
            >
                {id + 1}
            </button>
        </li>
    }
}
