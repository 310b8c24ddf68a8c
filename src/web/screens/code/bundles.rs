//! The editor and Python. `scripts/bundle` builds them where it can, and they load when needed.

use crate::activity::coding::{CodeLanguage, SandboxTask};
use crate::text::{Message, message};
use crate::web::browser::files::{fetch_bytes, fetch_text, packaged_address, run_script};
use crate::web::browser::{Fetching, use_fetch};
use crate::web::ui::{Button, Notice, Tone, say, use_words};
use js_sys::{JsString, Uint8Array};
use serde::Serialize;
use serde_wasm_bindgen::preserve;
use std::cell::{Cell, RefCell};
use wasm_bindgen::prelude::*;
use yew::prelude::*;

const EDITOR: &str = "code/editor.js";

thread_local! {
    static HAS_EDITOR: Cell<bool> = const { Cell::new(false) };
    static PYTHON: RefCell<Option<Python>> = const { RefCell::new(None) };
}

/// The sandbox can fetch nothing, so it is handed these.
#[derive(Clone, PartialEq, Serialize)]
pub struct Python {
    #[serde(with = "preserve")]
    script: JsString,
    #[serde(with = "preserve")]
    wasm: JsValue,
}

#[derive(Clone, PartialEq)]
pub struct Bundles {
    language: CodeLanguage,
    editor: Fetching<()>,
    python: Fetching<Python>,
}

#[hook]
pub fn use_bundles(language: CodeLanguage) -> Bundles {
    let wants_python = are_built() && language == CodeLanguage::Python;
    Bundles {
        language,
        editor: use_fetch(are_built(), fetch_editor),
        python: use_fetch(wants_python, fetch_python),
    }
}

impl Bundles {
    /// `None` for JavaScript.
    pub fn python(&self) -> Option<Python> {
        match (&self.python, self.language) {
            (Fetching::Fetched(python), CodeLanguage::Python) => Some(python.clone()),
            _ => None,
        }
    }

    pub fn are_loading(&self) -> bool {
        let awaits_python = self.needs_python() && self.python == Fetching::Awaited;
        are_built() && (awaits_python || self.editor == Fetching::Awaited)
    }

    /// Now, or once they have loaded.
    pub fn can_run(&self) -> bool {
        !self.needs_python() || (are_built() && !matches!(self.python, Fetching::Failed(_)))
    }

    fn needs_python(&self) -> bool {
        self.language == CodeLanguage::Python
    }

    fn failures(&self) -> Vec<(Message, Callback<()>)> {
        let mut failures = Vec::new();
        if let Fetching::Failed(on_retry) = &self.editor {
            failures.push((message!("code-editor-not-loaded"), on_retry.clone()));
        }
        if let Fetching::Failed(on_retry) = &self.python
            && self.needs_python()
        {
            failures.push((message!("code-python-not-loaded"), on_retry.clone()));
        }
        failures
    }
}

fn are_built() -> bool {
    packaged_address(EDITOR).is_some()
}

pub fn licences_address() -> Option<String> {
    packaged_address("code/licences.txt")
}

async fn fetch_editor() -> Option<()> {
    if !HAS_EDITOR.get() {
        run_script(EDITOR).await?;
        HAS_EDITOR.set(true);
    }
    Some(())
}

async fn fetch_python() -> Option<Python> {
    if PYTHON.with_borrow(Option::is_none) {
        let script = fetch_text("code/python.js").await?;
        let wasm = fetch_bytes("code/micropython.wasm").await?;
        PYTHON.set(Some(Python {
            script: script.into(),
            wasm: Uint8Array::from(&wasm[..]).into(),
        }));
    }
    PYTHON.with_borrow(Option::clone)
}

#[wasm_bindgen]
extern "C" {
    /// `static/scripts/editor/instrument.js`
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

#[derive(PartialEq, Properties)]
pub struct Props {
    pub bundles: Bundles,
    pub on_language: Callback<CodeLanguage>,
}

/// Says what is missing, and what to do about it.
#[component]
pub fn BundleNotice(props: &Props) -> Html {
    let words = use_words();
    let (sentences, retries): (Vec<_>, Vec<_>) = props.bundles.failures().into_iter().unzip();
    let on_retry = move |()| retries.iter().for_each(|retry| retry.emit(()));
    html! {
        <div>
            if !sentences.is_empty() {
                <Notice {sentences} tone={Tone::Error}>
                    <Button label={say!(words, "try-again")} on_press={on_retry} />
                </Notice>
            } else if !props.bundles.can_run() {
                <Notice sentences={vec![message!("code-python-not-built")]} tone={Tone::Remark}>
                    <Button
                        label={say!(words, "code-use-javascript")}
                        on_press={props.on_language.reform(|()| CodeLanguage::JavaScript)}
                    />
                </Notice>
            }
        </div>
    }
}
