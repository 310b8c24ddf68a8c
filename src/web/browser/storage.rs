//! `localStorage`, which may be blocked or full.

use super::window;
use web_sys::Storage;

/// A format that this release can't read must use another key, so that neither harms the other.
const KEY: &str = "card-trick.v1";

fn storage() -> Option<Storage> {
    window().local_storage().ok().flatten()
}

pub fn read() -> String {
    storage().and_then(|storage| storage.get_item(KEY).ok().flatten()).unwrap_or_default()
}

/// Returns whether the text was stored.
pub fn write(text: &str) -> bool {
    storage().is_some_and(|storage| storage.set_item(KEY, text).is_ok())
}
