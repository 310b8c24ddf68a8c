//! A text area with line numbers and indentation.
//!
//! Tab indents only once the person has clicked or typed here, and until Escape, so it is never a trap.

use super::indent::{Key, edit};
use crate::web::browser::document::document;
use crate::web::browser::is_shortcut;
use std::cell::Cell;
use wasm_bindgen::JsCast;
use web_sys::{HtmlDocument, HtmlTextAreaElement};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: AttrValue,
    pub text: AttrValue,
    pub is_read_only: bool,
    /// Counted from 1.
    pub faulty_line: Option<usize>,
    pub on_change: Callback<AttrValue>,
}

#[component]
pub fn Editor(&Props { ref label, ref text, is_read_only, faulty_line, ref on_change }: &Props) -> Html {
    let is_editing = use_memo((), |()| Cell::new(false));
    let on_editing = {
        let is_editing = is_editing.clone();
        Callback::from(move |now| is_editing.set(now))
    };
    let onkeydown = move |event: KeyboardEvent| {
        let key = match event.key().as_str() {
            _ if is_read_only || is_shortcut(&event) || event.is_composing() => return,
            "Shift" => return,
            "Tab" if !is_editing.get() => return,
            "Tab" if event.shift_key() => Key::Outdent,
            "Tab" => Key::Indent,
            "}" => Key::CloseBrace,
            "Enter" => Key::Enter,
            other => return is_editing.set(other != "Escape"),
        };
        is_editing.set(true);
        if press(&event.target_unchecked_into(), key).is_some() {
            event.prevent_default();
        }
    };
    let oninput =
        on_change.reform(|event: InputEvent| event.target_unchecked_into::<HtmlTextAreaElement>().value().into());
    let lines = text.split('\n').count();
    let numbers: String = (1..=lines).map(|line| format!("{line}\n")).collect();
    let style = format!("--lines:{lines};--faulty:{}", faulty_line.unwrap_or(0));
    html! {
        <div class="editor" {style}>
            <pre aria-hidden="true">{numbers}</pre>
            <textarea
                aria-label={label} aria-describedby="editor-keys" value={text} readonly={is_read_only}
                wrap="off" spellcheck="false" autocapitalize="off" autocorrect="off" {oninput} {onkeydown}
                onpointerdown={on_editing.reform(|_| true)} onblur={on_editing.reform(|_| false)}
            />
        </div>
    }
}

fn press(area: &HtmlTextAreaElement, key: Key) -> Option<()> {
    let (start, end) = (area.selection_start().ok()??, area.selection_end().ok()??);
    let (range, replacement) =
        edit(&area.value().encode_utf16().collect::<Vec<_>>(), start as usize..end as usize, key);
    area.set_selection_range(range.start as u32, range.end as u32).ok()?;
    // Unlike setting the value, this keeps the browser's undo.
    let document: HtmlDocument = document().unchecked_into();
    let command = if replacement.is_empty() && !range.is_empty() { "delete" } else { "insertText" };
    document.exec_command_with_show_ui_and_value(command, false, &replacement).ok().filter(|&done| done)?;
    if key != Key::Enter && start != end {
        area.set_selection_start(Some(range.start as u32)).ok();
    }
    Some(())
}
