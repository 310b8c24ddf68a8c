//! The address bar.

use super::window;
use wasm_bindgen::JsValue;

pub fn fragment() -> String {
    fragment_of(&whole())
}

pub fn fragment_of(address: &str) -> String {
    address.find('#').map_or("", |start| &address[start..]).to_owned()
}

/// Follows a link within the page.
pub fn go(fragment: &str) {
    let _ = window().location().set_hash(fragment);
}

pub fn whole() -> String {
    window().location().href().unwrap_or_default()
}

/// Shows `fragment` in a new history entry, or in place of the current one.
pub fn write(fragment: &str, new_entry: bool) {
    let Ok(history) = window().history() else { return };
    // A sandboxed frame may refuse. The game goes on, though a reload would lose it.
    let _ = if new_entry {
        history.push_state_with_url(&JsValue::NULL, "", Some(fragment))
    } else {
        history.replace_state_with_url(&JsValue::NULL, "", Some(fragment))
    };
}
