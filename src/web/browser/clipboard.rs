use super::window;
use wasm_bindgen_futures::JsFuture;

/// Copying can fail, since a page on plain HTTP or in a frame may have no clipboard.
pub async fn copy(text: &str) -> bool {
    let clipboard = window().navigator().clipboard();
    !clipboard.is_undefined() && JsFuture::from(clipboard.write_text(text)).await.is_ok()
}
