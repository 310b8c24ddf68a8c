//! The document around the page: its root, its title, the full screen and the printer.

use super::window;
use web_sys::{Document, Element, Event};

/// The window's event for [`announce_restyle`].
pub const RESTYLED: &str = "restyled";

pub fn document() -> Document {
    window().document().expect("a window has a document")
}

fn root() -> Option<Element> {
    document().document_element()
}

pub fn set_root_attribute(name: &str, value: &str) {
    root().and_then(|root| root.set_attribute(name, value).ok());
}

/// What a token of the style sheet, such as `felt`, stands for in this theme.
pub fn token(name: &str) -> String {
    root_style(&format!("--{name}")).unwrap_or_default()
}

/// The size of the page's text, in whole pixels.
pub fn rem() -> f64 {
    root_style("font-size").and_then(|size| size.split(['.', 'p']).next()?.parse().ok()).unwrap_or(16_u16).into()
}

fn root_style(property: &str) -> Option<String> {
    window().get_computed_style(&root()?).ok()??.get_property_value(property).ok()
}

/// Tells whatever has painted with the tokens that they have changed.
pub fn announce_restyle() {
    let _ = Event::new(RESTYLED).and_then(|event| window().dispatch_event(&event));
}

/// The reader's languages, such as `ko-KR`, the favourite first.
pub fn languages() -> Vec<String> {
    window().navigator().languages().iter().filter_map(|language| language.as_string()).collect()
}

/// An iPhone or a frame may not allow it. Presenting then fills the window instead.
pub fn set_full_screen(is_wanted: bool) {
    match (is_wanted, is_full_screen()) {
        (true, false) if document().fullscreen_enabled() => drop(root().map(|root| root.request_fullscreen())),
        (false, true) => document().exit_fullscreen(),
        _ => {}
    }
}

pub fn is_full_screen() -> bool {
    document().fullscreen_element().is_some()
}

/// Where the single file is, which only `scripts/package` knows.
pub fn offline_copy() -> Option<String> {
    document().get_element_by_id("offline-copy")?.get_attribute("href")
}
