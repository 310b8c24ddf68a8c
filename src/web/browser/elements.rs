//! Finding, focusing and scrolling to elements.

use super::window;
use crate::web::geometry::Point;
use wasm_bindgen::JsCast;
use web_sys::{
    Element, Event, HtmlElement, KeyboardEvent, MouseEvent, ScrollBehavior, ScrollIntoViewOptions,
    ScrollLogicalPosition, ScrollToOptions,
};
use yew::NodeRef;

/// Whether an event came from inside an element that matches `selector`.
pub fn came_from(event: &Event, selector: &str) -> bool {
    closest(event, selector).is_some()
}

pub fn closest(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

/// Whether a key press is meant for the browser, as Alt with an arrow is.
pub fn is_shortcut(event: &KeyboardEvent) -> bool {
    event.alt_key() || event.ctrl_key() || event.meta_key()
}

pub fn focus(within: &NodeRef, selector: &str) {
    if let Some(element) = find(within, selector) {
        let _ = element.focus();
    }
}

pub fn scroll_to_top() {
    let options = ScrollToOptions::new();
    options.set_top(0.0);
    options.set_behavior(ScrollBehavior::Instant);
    window().scroll_to_with_scroll_to_options(&options);
}

/// Scrolls as little as it takes to show the element.
pub fn keep_in_view(within: &NodeRef, selector: &str) {
    if let Some(element) = find(within, selector) {
        let options = ScrollIntoViewOptions::new();
        options.set_block(ScrollLogicalPosition::Nearest);
        element.scroll_into_view_with_scroll_into_view_options(&options);
    }
}

/// Scrolls `pane`, and not the page, to put the element in its middle.
pub fn centre_within(pane: &NodeRef, selector: &str) {
    if let Some((pane, element)) = pane.cast::<Element>().zip(find(pane, selector)) {
        let (outer, inner) = (pane.get_bounding_client_rect(), element.get_bounding_client_rect());
        pane.scroll_by_with_x_and_y(
            inner.x() - outer.x() - outer.width() / 2.0,
            inner.y() - outer.y() - outer.height() / 2.0,
        );
    }
}

/// The middles of the matching elements among `origin`'s siblings, from its top left corner.
pub fn centres(origin: &NodeRef, selector: &str) -> Option<Vec<Point>> {
    let origin = origin.cast::<Element>()?;
    let (corner, elements) =
        (origin.get_bounding_client_rect(), origin.parent_element()?.query_selector_all(selector).ok()?);
    let centre = |index| {
        let own = elements.get(index)?.unchecked_into::<Element>().get_bounding_client_rect();
        Some(Point::new(own.x() + own.width() / 2.0 - corner.x(), own.y() + own.height() / 2.0 - corner.y()))
    };
    (0..elements.length()).map(centre).collect()
}

/// Where the pointer is, from the element's top left corner.
pub fn point_within(element: &Element, event: &MouseEvent) -> Point {
    let corner = element.get_bounding_client_rect();
    Point::new(f64::from(event.client_x()) - corner.x(), f64::from(event.client_y()) - corner.y())
}

fn find(within: &NodeRef, selector: &str) -> Option<HtmlElement> {
    within.cast::<Element>()?.query_selector(selector).ok()??.dyn_into().ok()
}
