//! The content security policy lets the page run only its own scripts, and reach only this server.

use crate::formats::code::SANDBOX_SCRIPT;
use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

pub fn for_page(index: &str) -> String {
    let inline_scripts = index.split("<script").skip(1).filter_map(|from_tag| {
        let (_, from_body) = from_tag.split_once('>')?;
        Some(from_body.split_once("</script>")?.0)
    });
    let hash = |script: &str| {
        format!(
            " 'sha256-{}'",
            BASE64_STANDARD.encode(Sha256::digest(script))
        )
    };
    // The Code tab's frame inherits the page's policy.
    let hashes: String = inline_scripts.chain([SANDBOX_SCRIPT]).map(hash).collect();
    format!(
        "default-src 'self'; script-src 'self' 'wasm-unsafe-eval' blob:{hashes}; worker-src blob:; \
         connect-src 'self' blob:; \
         style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; object-src 'none'; \
         base-uri 'none'; form-action 'none'; frame-ancestors 'self'"
    )
}
