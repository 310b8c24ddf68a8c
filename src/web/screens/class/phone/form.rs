//! A joining form has one field and one button.

use crate::text::Message;
use crate::web::browser::elements::focus;
use crate::web::ui::{say, use_words};
use web_sys::HtmlInputElement;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub heading: Message,
    pub label: Message,
    /// The callback may refuse what was typed, which then stays to be mended.
    pub on_submit: Callback<String, Result<(), Message>>,
}

#[component]
pub fn JoinForm(props: &Props) -> Html {
    let words = use_words();
    let form = use_node_ref();
    let field = use_node_ref();
    let problem = use_state_eq(|| None);
    use_effect_with(form.clone(), |form| focus(form, "input"));
    let onsubmit = {
        let field = field.clone();
        let problem = problem.setter();
        let on_submit = props.on_submit.clone();
        move |event: SubmitEvent| {
            event.prevent_default();
            if let Some(field) = field.cast::<HtmlInputElement>() {
                problem.set(on_submit.emit(field.value()).err());
            }
        }
    };
    html! {
        <form ref={form} class="class-message join" {onsubmit}>
            <h2>{words.say(props.heading.clone())}</h2>
            <label for="join-field">{words.say(props.label.clone())}</label>
            <input ref={field} id="join-field" type="text" autocomplete="off" spellcheck="false" enterkeyhint="go" />
            <button class="button button-primary">{say!(words, "join")}</button>
            if let Some(problem) = &*problem {
                <p role="alert">{words.say(problem.clone())}</p>
            }
        </form>
    }
}
