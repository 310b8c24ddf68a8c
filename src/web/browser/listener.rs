//! Events from outside the components.

use super::window;
use crate::web::components::use_steady;
use gloo_events::{EventListener, EventListenerOptions};
use yew::prelude::*;

/// Passes the window's events of one kind to whichever `on_event` was given last.
#[hook]
pub fn use_window_event(kind: &'static str, on_event: Callback<Event>) {
    let on_event = use_steady(on_event);
    use_effect_with((), move |()| {
        let forward = move |event: &Event| on_event.emit(event.clone());
        let listener =
            EventListener::new_with_options(&window(), kind, EventListenerOptions::enable_prevent_default(), forward);
        || drop(listener)
    });
}

/// Whether a media query matches, now and whenever that changes.
#[hook]
pub fn use_media(query: &'static str) -> bool {
    let query = use_memo((), |()| window().match_media(query).ok().flatten());
    let redraw = use_force_update();
    use_effect_with(query.clone(), |query| {
        let listener =
            query.as_ref().as_ref().map(|query| EventListener::new(query, "change", move |_| redraw.force_update()));
        || drop(listener)
    });
    query.as_ref().as_ref().is_some_and(|query| query.matches())
}
