//! Files that a person chooses.

use js_sys::Uint8Array;
use wasm_bindgen_futures::JsFuture;
use web_sys::File;

/// The first `most` bytes, or `None` if the file can't be read.
pub async fn read(file: &File, most: usize) -> Option<Vec<u8>> {
    let start = file.slice_with_i32_and_i32(0, i32::try_from(most).ok()?).ok()?;
    Some(Uint8Array::new(&JsFuture::from(start.array_buffer()).await.ok()?).to_vec())
}
