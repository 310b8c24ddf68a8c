//! The presenting mode has a few controls, which fade away until they are pointed at.

use super::state::Action;
use crate::activity::Control;
use crate::web::browser::elements::came_from;
use crate::web::browser::{document, use_window_event};
use crate::web::ui::{Button, Icon, emit_some, say, use_words};
use wasm_bindgen::JsCast;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub takes_keys: bool,
    pub dispatch: Callback<Action>,
}

#[component]
pub fn PresentingControls(
    Props {
        takes_keys,
        dispatch,
    }: &Props,
) -> Html {
    let words = use_words();
    let leave = dispatch.reform(|()| Action::Present(false));
    // In full screen the browser takes the Escape key, and only says that it has left.
    let has_left = |_| (!document::is_full_screen()).then_some(());
    use_window_event("fullscreenchange", emit_some(&leave, has_left));
    let is_escape = |event: Event| {
        let key = event.dyn_ref::<KeyboardEvent>()?.key();
        (key == "Escape" && !came_from(&event, "dialog, .can-swap")).then_some(())
    };
    use_window_event("keydown", emit_some(&leave, is_escape));
    use_effect_with((), |()| document::leave_full_screen);

    let button = |label, icon, on_press: Callback<()>| {
        html! {
            <Button {label} {icon} icon_only=true {on_press} />
        }
    };
    let press = |control| dispatch.reform(move |()| Action::PressKey(control));
    html! {
        <header class="remote">
            <h1 class="visually-hidden">{say!(words, "product")}</h1>
            if *takes_keys {
                {button(say!(words, "step-back"), Icon::Back, press(Control::Back))}
                {button(say!(words, "step-forward"), Icon::Forward, press(Control::Forward))}
            }
            {button(say!(words, "present-leave"), Icon::Close, leave)}
        </header>
    }
}
