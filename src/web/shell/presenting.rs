//! The few controls of the presenting mode. They fade away until they are pointed at.

use super::model::Action;
use crate::web::browser::{came_from, document, use_window_event};
use crate::web::components::{Button, Icon, emit_some};
use crate::web::playback::Control;
use crate::web::words::{say, use_words};
use wasm_bindgen::JsCast;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub has_playback: bool,
    pub dispatch: Callback<Action>,
}

#[component]
pub fn Remote(Props { has_playback, dispatch }: &Props) -> Html {
    let words = use_words();
    let leave = dispatch.reform(|()| Action::Present(false));
    // In full screen the browser takes the Escape key, and only says that it has left.
    use_window_event("fullscreenchange", emit_some(&leave, |_| (!document::is_full_screen()).then_some(())));
    let is_escape = |event: Event| {
        let key = event.dyn_ref::<KeyboardEvent>()?.key();
        (key == "Escape" && !came_from(&event, "dialog, .can-swap")).then_some(())
    };
    use_window_event("keydown", emit_some(&leave, is_escape));
    use_effect_with((), |()| || document::set_full_screen(false));

    let button = |label, icon, on_press: Callback<()>| html!(<Button {label} {icon} icon_only=true {on_press} />);
    let control = |control| dispatch.reform(move |()| Action::Control(control));
    html! {
        <header class="remote">
            <h1 class="unseen">{say!(words, "product")}</h1>
            if *has_playback {
                {button(say!(words, "step-back"), Icon::Back, control(Control::Back))}
                {button(say!(words, "step-forward"), Icon::Forward, control(Control::Forward))}
            }
            {button(say!(words, "present-leave"), Icon::Close, leave)}
        </header>
    }
}
