use super::window;
use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo_render::request_animation_frame;
use wasm_bindgen::prelude::*;
use web_sys::{Element, ResizeObserver};
use yew::prelude::*;

/// The callback stays equal from render to render and calls the latest `callback`, so whatever
/// takes it needn't redraw.
#[hook]
pub fn use_stable_callback<T: 'static>(callback: Callback<T>) -> Callback<T> {
    let latest = use_mut_ref(Callback::noop);
    latest.replace(callback);
    use_callback((), move |value, ()| {
        let callback = latest.borrow().clone();
        callback.emit(value);
    })
}

/// The events go to whichever `on_event` was given last.
#[hook]
pub fn use_window_event(kind: &'static str, on_event: Callback<Event>) {
    use_window_listener(kind, EventListenerPhase::Bubble, on_event);
}

/// The callback gets the window's events before any element hears of them.
#[hook]
pub fn use_window_capture(kind: &'static str, on_event: Callback<Event>) {
    use_window_listener(kind, EventListenerPhase::Capture, on_event);
}

#[hook]
fn use_window_listener(kind: &'static str, phase: EventListenerPhase, on_event: Callback<Event>) {
    let on_event = use_stable_callback(on_event);
    use_effect_with((), move |()| {
        let forward = move |event: &Event| on_event.emit(event.clone());
        let options = EventListenerOptions {
            phase,
            passive: false,
        };
        let listener = EventListener::new_with_options(&window(), kind, options, forward);
        || drop(listener)
    });
}

/// The component redraws whenever the media query starts or stops matching.
#[hook]
pub fn use_media(query: &'static str) -> bool {
    let ask = move || window().match_media(query).ok().flatten();
    let matches = use_state_eq(|| ask().is_some_and(|answer| answer.matches()));
    use_effect_with(matches.setter(), move |matches| {
        let matches = matches.clone();
        let listener = ask().map(|answer| {
            EventListener::new(&answer.clone(), "change", move |_| {
                matches.set(answer.matches())
            })
        });
        || drop(listener)
    });
    *matches
}

/// The density is the screen's pixels to a CSS pixel, which the zoom and the screen decide.
#[hook]
pub fn use_pixel_density() -> f64 {
    let density = window().device_pixel_ratio();
    let redraw = use_force_update();
    use_effect_with(density, move |density| {
        let query = window().match_media(&format!("(resolution: {density}dppx)"));
        let listener = query
            .ok()
            .flatten()
            .map(|query| EventListener::new(&query, "change", move |_| redraw.force_update()));
        || drop(listener)
    });
    density
}

/// The width and height are `None` until they are measured. The element must always be drawn.
#[hook]
pub fn use_client_size(node: &NodeRef) -> Option<(i32, i32)> {
    let size = use_state_eq(|| None);
    use_effect_with((node.clone(), size.setter()), |(node, size)| {
        let element: Element = node.cast().expect("the element is drawn");
        let measure = {
            let element = element.clone();
            let size = size.clone();
            move || size.set(Some((element.client_width(), element.client_height())))
        };
        measure();
        // Redrawing inside the observer's own callback could resize the element again, which
        // browsers report as an error.
        let mut next_frame = None;
        let on_resize = Closure::<dyn FnMut()>::new(move || {
            let measure = measure.clone();
            next_frame.replace(request_animation_frame(move |_| measure()));
        });
        let observer = ResizeObserver::new(on_resize.as_ref().unchecked_ref()).ok();
        if let Some(observer) = &observer {
            observer.observe(&element);
        }
        move || {
            if let Some(observer) = observer {
                observer.disconnect();
            }
            drop(on_resize);
        }
    });
    *size
}
