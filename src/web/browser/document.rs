//! The document around the page: its root, its title, the full screen and the printer.

use super::window;
use web_sys::{Document, Element};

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
    let style = root().and_then(|root| window().get_computed_style(&root).ok()?);
    style.and_then(|style| style.get_property_value(&format!("--{name}")).ok()).unwrap_or_default()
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
