//! These keys work anywhere on the page, and each becomes an action.

use super::state::{Action, AppDialog};
use crate::activity::Control;
use crate::web::browser::elements::{came_from, is_shortcut};
use crate::web::browser::use_window_event;
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;
use yew::prelude::*;

/// The focus stays on the last card that was played, which can no longer be picked.
const WATCHED_CARD: &str = ".board:not(.can-flip, .can-swap, .can-pick) .slot";

#[hook]
pub fn use_keys(takes_controls: bool, dispatch: Callback<Action>) {
    let on_key = move |event: Event| {
        if let Some(event) = event.dyn_ref::<KeyboardEvent>()
            && is_ours(event)
            && let Some(action) = action_for(&event.key(), takes_controls)
        {
            event.prevent_default();
            // Leaving a field hands on what was typed in it, before the clicker moves on.
            if let Some(field) = event.target_dyn_into::<HtmlInputElement>() {
                let _ = field.blur();
            }
            let acts_once = matches!(
                action,
                Action::PressEnter | Action::PressKey(Control::Toggle)
            );
            if !(acts_once && event.repeat()) {
                dispatch.emit(action);
            }
        }
    };
    use_window_event("keydown", on_key.into());
}

fn action_for(key: &str, takes_controls: bool) -> Option<Action> {
    match key {
        "?" => Some(Action::OpenDialog(AppDialog::Help)),
        "Enter" => Some(Action::PressEnter),
        _ if takes_controls => control_for(key).map(Action::PressKey),
        _ => None,
    }
}

fn control_for(key: &str) -> Option<Control> {
    match key {
        "ArrowRight" | "PageDown" => Some(Control::Forward),
        "ArrowLeft" | "PageUp" => Some(Control::Back),
        "Home" => Some(Control::Seek(0)),
        "End" => Some(Control::END),
        " " => Some(Control::Toggle),
        "n" | "N" => Some(Control::Notes),
        _ => None,
    }
}

/// A key is the page's unless the element with the focus has a use of its own for it.
fn is_ours(event: &KeyboardEvent) -> bool {
    let takers = match event.key().as_str() {
        "Enter" if came_from(event, WATCHED_CARD) => "dialog",
        "Enter" => "dialog, input, textarea, select, button, summary, a",
        " " => "dialog, input, textarea, select, button, summary",
        // A clicker has only these two keys, and a one-line text field has no use for them.
        "PageDown" | "PageUp" => "dialog, input[type=range], textarea, select",
        _ => "dialog, input, textarea, select",
    };
    let is_taken = came_from(event, takers) || came_from(event, "[contenteditable]");
    !event.default_prevented() && !is_shortcut(event) && !is_taken
}
