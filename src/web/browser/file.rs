//! Files that a person opens or saves.

use super::document::document;
use gloo_timers::callback::Timeout;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, File, HtmlElement, Url};

/// The first `most` bytes, or `None` if the file can't be read.
pub async fn read(file: &File, most: usize) -> Option<Vec<u8>> {
    let start = file.slice_with_i32_and_i32(0, i32::try_from(most).ok()?).ok()?;
    Some(Uint8Array::new(&JsFuture::from(start.array_buffer()).await.ok()?).to_vec())
}

/// Offers `text` as a download.
pub fn save(name: &str, text: &str) -> Option<()> {
    let blob = Blob::new_with_str_sequence(&Array::of1(&text.into())).ok()?;
    let address = Url::create_object_url_with_blob(&blob).ok()?;
    let link: HtmlElement = document().create_element("a").ok()?.unchecked_into();
    link.set_attribute("href", &address).and(link.set_attribute("download", name)).ok()?;
    link.click();
    // Some browsers read the address only once the person has chosen a folder.
    Timeout::new(60_000, move || drop(Url::revoke_object_url(&address))).forget();
    Some(())
}
