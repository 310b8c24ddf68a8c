//! The box copies its text when it appears or changes, or else selects it to be copied by hand.

use super::{Button, Icon, say, use_words};
use crate::web::browser::clipboard;
use web_sys::HtmlTextAreaElement;
use yew::platform::spawn_local;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: AttrValue,
    pub text: AttrValue,
    /// A secret text is copied, but never shown.
    #[prop_or_default]
    pub is_secret: bool,
    /// A box that is part of a page leaves the clipboard alone until its button is pressed.
    #[prop_or_default]
    pub waits_for_press: bool,
}

#[component]
pub fn CopyBox(
    Props {
        label,
        text,
        is_secret,
        waits_for_press,
    }: &Props,
) -> Html {
    let words = use_words();
    let field = use_node_ref();
    let was_copied = use_state(|| None);
    let copy = use_callback(
        (text.clone(), was_copied.setter()),
        |(), (text, was_copied)| {
            let text = text.clone();
            let was_copied = was_copied.clone();
            spawn_local(async move { was_copied.set(Some(clipboard::copy(&text).await)) });
        },
    );
    use_effect_with(
        (copy.clone(), *waits_for_press),
        |(copy, waits_for_press)| {
            if !waits_for_press {
                copy.emit(());
            }
        },
    );

    let has_failed = *was_copied == Some(false);
    use_effect_with(
        (field.clone(), has_failed, text.clone()),
        |(field, has_failed, _)| {
            if *has_failed && let Some(field) = field.cast::<HtmlTextAreaElement>() {
                let _ = field.focus();
                field.select();
            }
        },
    );
    html! {
        <div class="copy-box">
            if !is_secret {
                <textarea
                    ref={field} class="text-box" rows={text.lines().count().clamp(4, 8).to_string()} readonly=true aria-label={label}
                    value={text}
                />
            } else if !has_failed {
                <p class="aside">{say!(words, "copy-secret")}</p>
            }
            <p role="status" class={classes!((!has_failed).then_some("is-copied"))}>
                if has_failed && *is_secret {
                    {say!(words, "copy-secret-failed")}
                } else if has_failed {
                    {say!(words, "copy-by-hand")}
                } else if was_copied.is_some() {
                    {Icon::Check.view()}
                    {say!(words, "copied")}
                }
            </p>
            if *waits_for_press {
                <Button label={say!(words, "copy-link")} primary=true on_press={copy} />
            } else {
                <Button label={say!(words, "copy-again")} on_press={copy} />
            }
        </div>
    }
}
