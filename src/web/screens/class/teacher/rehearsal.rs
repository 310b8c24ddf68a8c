//! A rehearsal shows the projector of a simulated room, with one of its phones beside it.

use super::model::Action;
use super::projector::Projector;
use crate::activity::Control;
use crate::activity::class::Rehearsal;
use crate::web::screens::class::phone::PhoneTask;
use crate::web::ui::{say, use_words};
use gloo_timers::callback::Timeout;
use std::rc::Rc;
use yew::prelude::*;

const MILLISECONDS_TO_A_TICK: u32 = 650;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub rehearsal: Rc<Rehearsal>,
    pub shows_notes: bool,
    pub on_action: Callback<Action>,
}

#[component]
pub fn RehearsalView(
    Props {
        rehearsal,
        shows_notes,
        on_action,
    }: &Props,
) -> Html {
    let words = use_words();
    use_effect_with(
        (rehearsal.clone(), on_action.clone()),
        |(rehearsal, on_action)| {
            let on_action = on_action.clone();
            let tick = move || on_action.emit(Action::Control(Control::Tick));
            let timer = rehearsal
                .has_more_to_do()
                .then(|| Timeout::new(MILLISECONDS_TO_A_TICK, tick));
            || drop(timer)
        },
    );
    let room = rehearsal.room();
    let phone = rehearsal.first_student().and_then(|id| room.phone_view(id));
    let phone = html! {
        <aside class="phone phone-preview" aria-label={say!(words, "class-phone")}>
            if let Some(view) = phone {
                <PhoneTask {view} on_act={on_action.reform(Action::Act)} />
            }
        </aside>
    };
    html! {
        <main class="screen class">
            <Projector
                view={Rc::new(room.projector_view(|_| true))} invitation={None} {phone}
                shows_notes={*shows_notes} {on_action}
            />
        </main>
    }
}
