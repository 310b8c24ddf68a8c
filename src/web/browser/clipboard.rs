use super::document::document;
use super::window;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{HtmlDocument, HtmlElement, HtmlTextAreaElement};

/// Copying can fail, since a browser may refuse it, as in a frame.
pub async fn copy(text: &str) -> bool {
    let clipboard = window().navigator().clipboard();
    if clipboard.is_undefined() {
        copy_by_selecting(text) == Some(true)
    } else {
        JsFuture::from(clipboard.write_text(text)).await.is_ok()
    }
}

/// A page on plain HTTP, as in a live class, has no clipboard, but may copy what is selected.
fn copy_by_selecting(text: &str) -> Option<bool> {
    let focused = document().active_element();
    let field: HtmlTextAreaElement = document().create_element("textarea").ok()?.unchecked_into();
    field.set_class_name("visually-hidden");
    field.set_read_only(true);
    field.set_value(text);
    // Nothing outside an open dialog can be selected.
    let dialog = document().query_selector("dialog[open]").ok()?;
    dialog
        .or(document().body().map(Into::into))?
        .append_child(&field)
        .ok()?;
    field.select();
    let was_copied = document()
        .unchecked_into::<HtmlDocument>()
        .exec_command("copy");
    field.remove();
    let _ = focused?.unchecked_into::<HtmlElement>().focus();
    was_copied.ok()
}
