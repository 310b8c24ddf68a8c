//! This file fetches the editor and Python, which `scripts/bundle` builds where it can.

use crate::activity::code::{Bundle, BundleState, SandboxTask};
use crate::web::browser::files::{fetch_bytes, fetch_text, packaged_address, run_script};
use js_sys::{JsString, Uint8Array};
use serde::Serialize;
use serde_wasm_bindgen::preserve;
use std::cell::RefCell;
use wasm_bindgen::prelude::*;

const EDITOR: &str = "code/editor.js";

thread_local! {
    static PYTHON: RefCell<Option<Python>> = const { RefCell::new(None) };
}

/// The sandbox can fetch nothing, so it is handed Python's files.
#[derive(Clone, Serialize)]
pub struct Python {
    #[serde(with = "preserve")]
    script: JsString,
    #[serde(with = "preserve")]
    wasm: JsValue,
}

pub fn loaded_python() -> Option<Python> {
    PYTHON.with_borrow(Option::clone)
}

pub fn licences_address() -> Option<String> {
    packaged_address("code/licences.txt")
}

pub async fn load_bundle(bundle: Bundle) -> BundleState {
    if packaged_address(EDITOR).is_none() {
        return BundleState::NotBuilt;
    }
    let loaded = match bundle {
        Bundle::Editor => run_script(EDITOR).await,
        Bundle::Python => fetch_python().await,
    };
    loaded.map_or(BundleState::Failed, |()| BundleState::Loaded)
}

async fn fetch_python() -> Option<()> {
    let script = fetch_text("code/python.js").await?;
    let wasm = fetch_bytes("code/micropython.wasm").await?;
    PYTHON.set(Some(Python {
        script: script.into(),
        wasm: Uint8Array::from(&wasm[..]).into(),
    }));
    Some(())
}

#[wasm_bindgen]
extern "C" {
    /// `static/scripts/editor/instrument.js` defines this function.
    #[wasm_bindgen(catch, js_namespace = cardTrickEditor)]
    fn instrument(code: &str, language: &str, is_traced: bool) -> Result<String, JsValue>;
}

/// Without the editor's parser the verdicts are the same, but Python's steps have no lines, and
/// code that catches everything in an endless loop is slow to judge.
pub fn instrumented_code(sandbox_task: &SandboxTask) -> String {
    let code = sandbox_task.programs.of(sandbox_task.role);
    let language = sandbox_task.programs.language.name();
    instrument(code, language, sandbox_task.is_traced).unwrap_or_else(|_| code.to_string())
}
