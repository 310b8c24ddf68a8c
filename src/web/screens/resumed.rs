//! This notice tells someone who may have wanted a new game that they are in their unfinished one.

use crate::text::message;
use crate::web::ui::{Button, Notice, Tone, say, use_words};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub on_start_again: Callback<()>,
    pub on_go_on: Callback<()>,
}

#[component]
pub fn Resumed(props: &Props) -> Html {
    let words = use_words();
    html! {
        <Notice
            sentences={vec![message!("attempt-resumed")]} tone={Tone::Remark}
            on_dismiss={props.on_go_on.clone()}
        >
            <Button label={say!(words, "start-again")} on_press={&props.on_start_again} />
        </Notice>
    }
}
