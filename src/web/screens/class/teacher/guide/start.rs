//! Each way to run a class asks for one thing before it starts.

use crate::activity::class::{ClassPlan, LOCAL_SIZES, LONGEST_NAME};
use crate::formats::class::{ClassRoute, USUAL_STUDENTS};
use crate::formats::link::Route;
use crate::web::screens::class::teacher::model::Action;
use crate::web::ui::{NumberField, say, use_words};
use web_sys::HtmlInputElement;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct LiveProps {
    pub on_action: Callback<Action>,
}

#[component]
pub fn StartLive(LiveProps { on_action }: &LiveProps) -> Html {
    let words = use_words();
    let field = use_node_ref();
    let onsubmit = on_action.reform({
        let field = field.clone();
        move |event: SubmitEvent| {
            event.prevent_default();
            let name = field.cast().map(|own: HtmlInputElement| own.value());
            Action::StartClass {
                name: name.unwrap_or_default(),
            }
        }
    });
    html! {
        <form class="guide-start" {onsubmit}>
            <label class="labelled">
                {say!(words, "class-name")}
                <input ref={field} class="text-box" maxlength={LONGEST_NAME.to_string()} />
            </label>
            <button class="button button-primary">{say!(words, "guide-start-live")}</button>
        </form>
    }
}

#[derive(PartialEq, Properties)]
pub struct HandsProps {
    pub seed: u64,
}

#[component]
pub fn StartHands(&HandsProps { seed }: &HandsProps) -> Html {
    let words = use_words();
    let students = use_state_eq(|| USUAL_STUDENTS);
    let plan = ClassPlan {
        is_by_hands: true,
        seed,
        students: *students,
    };
    html! {
        <div class="guide-start">
            <NumberField<usize>
                label={say!(words, "hands-register")} value={*students} range={LOCAL_SIZES}
                on_change={move |number| students.set(number)}
            />
            <a class="button button-primary" href={ClassRoute::local(plan, None).href()}>
                {say!(words, "guide-start-hands")}
            </a>
        </div>
    }
}
