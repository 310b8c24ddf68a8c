//! The clipboard, which a page served over plain HTTP or from a frame may not have.

use super::window;
use wasm_bindgen_futures::JsFuture;

/// Returns whether the text was copied.
pub async fn copy(text: &str) -> bool {
    let clipboard = window().navigator().clipboard();
    !clipboard.is_undefined() && JsFuture::from(clipboard.write_text(text)).await.is_ok()
}
