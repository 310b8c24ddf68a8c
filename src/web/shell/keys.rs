//! The keys that work anywhere on the page.

use crate::web::browser::{came_from, is_shortcut, use_window_event};
use crate::web::playback::Control;
use wasm_bindgen::JsCast;
use yew::prelude::*;

#[hook]
pub fn use_keys(has_playback: bool, on_control: Callback<Control>, on_help: Callback<()>) {
    let on_key = move |event: Event| {
        let Some(event) = event.dyn_ref::<KeyboardEvent>().filter(|event| is_ours(event)) else { return };
        match event.key().as_str() {
            "?" => on_help.emit(()),
            _ if !has_playback => return,
            "ArrowRight" | "PageDown" => on_control.emit(Control::Forward),
            "ArrowLeft" | "PageUp" => on_control.emit(Control::Back),
            "Home" => on_control.emit(Control::Seek(0)),
            "End" => on_control.emit(Control::END),
            " " if !event.repeat() => on_control.emit(Control::Toggle),
            " " => {}
            _ => return,
        }
        event.prevent_default();
    };
    use_window_event("keydown", on_key.into());
}

/// Whether nothing that has the focus has a use of its own for this key.
fn is_ours(event: &KeyboardEvent) -> bool {
    let takers = match event.key().as_str() {
        " " => "dialog, input, textarea, select, button, summary",
        // A clicker has only these two, and a one-line text field has no use for them.
        "PageDown" | "PageUp" => "dialog, input[type=range], textarea, select",
        _ => "dialog, input, textarea, select",
    };
    !event.default_prevented() && !is_shortcut(event) && !came_from(event, takers)
}
