//! A line across the page that stays until it is dismissed.

use super::{Button, Icon};
use crate::text::Message;
use crate::web::words::{say, use_words};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub sentences: Vec<Message>,
    #[prop_or_default]
    pub is_error: bool,
    pub on_dismiss: Callback<()>,
}

#[component]
pub fn Notice(Props { sentences, is_error, on_dismiss }: &Props) -> Html {
    let words = use_words();
    let (icon, role) = if *is_error { (Icon::Warning, "alert") } else { (Icon::Check, "status") };
    html! {
        <div class={classes!("notice", is_error.then_some("is-error"))}>
            {icon.view()}
            <p {role}>{words.say_all(sentences)}</p>
            <Button label={say!(words, "dismiss")} icon={Icon::Close} icon_only=true on_press={on_dismiss} />
        </div>
    }
}
