//! Copies its text when it appears or changes, and otherwise leaves it selected to be copied by hand.

use super::{Button, Icon};
use crate::web::browser::clipboard;
use crate::web::words::{say, use_words};
use web_sys::HtmlTextAreaElement;
use yew::platform::spawn_local;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: AttrValue,
    pub text: AttrValue,
    /// Shows the text only if there is no other way to copy it.
    #[prop_or_default]
    pub is_secret: bool,
}

#[component]
pub fn CopyBox(Props { label, text, is_secret }: &Props) -> Html {
    let words = use_words();
    let field = use_node_ref();
    let was_copied = use_state(|| None);
    let copy = use_callback((text.clone(), was_copied.setter()), |(), (text, was_copied)| {
        let (text, was_copied) = (text.clone(), was_copied.clone());
        spawn_local(async move { was_copied.set(Some(clipboard::copy(&text).await)) });
    });
    use_effect_with(copy.clone(), |copy| copy.emit(()));

    let has_failed = *was_copied == Some(false);
    use_effect_with((field.clone(), has_failed, text.clone()), |(field, has_failed, _)| {
        if let Some(field) = field.cast::<HtmlTextAreaElement>().filter(|_| *has_failed) {
            let _ = field.focus();
            field.select();
        }
    });
    html! {
        <div class="copy-box">
            if has_failed || !is_secret {
                <textarea ref={field} class="text-box" rows="4" readonly=true aria-label={label} value={text} />
            }
            <p role="status" class={classes!((!has_failed).then_some("is-copied"))}>
                {match *was_copied {
                    Some(true) => html!(<>{Icon::Check.view()}{say!(words, "copied")}</>),
                    Some(false) => say!(words, "copy-by-hand").into(),
                    None => Html::default(),
                }}
            </p>
            <Button label={say!(words, "copy-again")} on_press={copy} />
        </div>
    }
}
