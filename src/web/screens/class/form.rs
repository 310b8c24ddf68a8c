//! A student's form has one field and one button.

use crate::text::Message;
use crate::web::browser::elements::focus;
use crate::web::ui::use_words;
use web_sys::HtmlInputElement;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: Message,
    pub button: Message,
    /// A field for a code waits beside other things, so it takes no focus, and empties after use.
    #[prop_or_default]
    pub is_for_digits: bool,
    /// The callback may refuse what was typed, which then stays to be mended.
    pub on_submit: Callback<String, Result<(), Message>>,
}

#[component]
pub fn OneFieldForm(props: &Props) -> Html {
    let words = use_words();
    let is_for_digits = props.is_for_digits;
    let form = use_node_ref();
    let field = use_node_ref();
    let problem = use_state_eq(|| None);
    use_effect_with(form.clone(), move |form| {
        if !is_for_digits {
            focus(form, "input");
        }
    });
    let onsubmit = {
        let field = field.clone();
        let problem = problem.setter();
        let on_submit = props.on_submit.clone();
        move |event: SubmitEvent| {
            event.prevent_default();
            let Some(field) = field.cast::<HtmlInputElement>() else {
                return;
            };
            let result = on_submit.emit(field.value());
            if is_for_digits && result.is_ok() {
                field.set_value("");
                let _ = field.blur();
            }
            problem.set(result.err());
        }
    };
    html! {
        <form ref={form} class={classes!("join", is_for_digits.then_some("code-form"))} {onsubmit}>
            <label for="join-field">{words.say(props.label.clone())}</label>
            <input
                ref={field} id="join-field" type="text" autocomplete="off" spellcheck="false"
                inputmode={is_for_digits.then_some("numeric")} enterkeyhint="go"
            />
            <button class="button button-primary">{words.say(props.button.clone())}</button>
            if let Some(problem) = &*problem {
                <p role="alert">{words.say(problem.clone())}</p>
            }
        </form>
    }
}
