//! Measures the room that the style sheet has given to something.

use crate::web::geometry::Space;
use wasm_bindgen::prelude::*;
use web_sys::{Element, ResizeObserver};
use yew::prelude::*;

/// Returns a probe to draw inside the pane, and the pane's space once it is known.
///
/// Where the page scrolls, the style sheet flattens the probe, and the space has no height.
#[hook]
pub fn use_space() -> (Html, Option<Space>) {
    let probe = use_node_ref();
    let space = use_state_eq(|| None);
    use_effect_with((), {
        let (probe, space) = (probe.clone(), space.setter());
        move |()| {
            let element: Element = probe.cast().expect("the probe is drawn with its pane");
            let measure = {
                let element = element.clone();
                move || {
                    let (width, height) = (f64::from(element.client_width()), f64::from(element.client_height()));
                    space.set((width > 0.0).then_some(Space { width, height: (height > 0.0).then_some(height) }));
                }
            };
            measure();
            // Redrawing inside the observer's own callback could resize the pane again, which browsers report.
            let mut next_frame = None;
            let on_resize = Closure::<dyn FnMut()>::new(move || {
                let measure = measure.clone();
                next_frame.replace(gloo_render::request_animation_frame(move |_| measure()));
            });
            let observer = ResizeObserver::new(on_resize.as_ref().unchecked_ref()).ok();
            observer.iter().for_each(|observer| observer.observe(&element));
            move || {
                observer.iter().for_each(ResizeObserver::disconnect);
                drop(on_resize);
            }
        }
    });
    (html!(<div class="probe" ref={probe} data-waiting={space.is_none().then_some("")} />), *space)
}

/// Whether every pane inside has been drawn to fit its space.
pub fn is_measured(within: &NodeRef) -> bool {
    within.cast::<Element>().is_none_or(|element| !matches!(element.query_selector("[data-waiting]"), Ok(Some(_))))
}
