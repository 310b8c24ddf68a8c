use super::window;
use web_sys::{Document, Element};

const USUAL_REM: f64 = 16.0;

pub fn document() -> Document {
    window().document().expect("a window has a document")
}

pub fn root() -> Element {
    document()
        .document_element()
        .expect("a document has a root")
}

pub fn set_root_attribute(name: &str, value: &str) {
    let _ = root().set_attribute(name, value);
}

/// A token of the style sheet, such as `felt`, has its value from the present theme.
pub fn token(name: &str) -> String {
    root_style(&format!("--{name}")).unwrap_or_default()
}

/// The size of the page's text is rounded down to whole pixels.
pub fn rem() -> f64 {
    let size = root_style("font-size").unwrap_or_default();
    size.trim_end_matches("px")
        .parse()
        .map_or(USUAL_REM, f64::floor)
}

fn root_style(property: &str) -> Option<String> {
    window()
        .get_computed_style(&root())
        .ok()??
        .get_property_value(property)
        .ok()
}

/// The reader's languages are tags such as `ko-KR`, with the favourite first.
pub fn languages() -> Vec<String> {
    window()
        .navigator()
        .languages()
        .iter()
        .filter_map(|tag| tag.as_string())
        .collect()
}

/// An iPhone or a frame may not allow full screen. Presenting then fills the window instead.
pub fn enter_full_screen() {
    if document().fullscreen_enabled() && !is_full_screen() {
        let _ = root().request_fullscreen();
    }
}

pub fn leave_full_screen() {
    if is_full_screen() {
        document().exit_fullscreen();
    }
}

pub fn is_full_screen() -> bool {
    document().fullscreen_element().is_some()
}
