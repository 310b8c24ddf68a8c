//! The teacher pastes any text, and is told what was in it.

use super::model::{Action, PasteReport};
use crate::formats::homework::{DamagedLink, HomeworkRoute, MOST_PASTED_BYTES, PasteTooLong};
use crate::formats::link::{HandInFault, Route};
use crate::text::{Message, message};
use crate::web::ui::{Button, Notice, Tone, Words, say, use_words};
use std::collections::BTreeSet;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, HtmlTextAreaElement};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub on_action: Callback<Action>,
}

#[component]
pub fn PasteBox(Props { on_action }: &Props) -> Html {
    let words = use_words();
    let field = use_node_ref();
    // A paste is read at once, since a browser takes seconds to lay out a long text.
    let onpaste = on_action.reform(|event: Event| {
        event.prevent_default();
        let data = event.unchecked_ref::<ClipboardEvent>().clipboard_data();
        Action::Paste(
            data.and_then(|own| own.get_data("text/plain").ok())
                .unwrap_or_default(),
        )
    });
    let on_press = on_action.reform({
        let field = field.clone();
        move |()| {
            Action::Paste(
                field
                    .cast()
                    .map(|own: HtmlTextAreaElement| own.value())
                    .unwrap_or_default(),
            )
        }
    });
    html! {
        <section class="panel">
            <h3><label for="hand-ins">{say!(words, "marks-paste")}</label></h3>
            <div class="copy-box">
                <textarea ref={field} id="hand-ins" class="text-box" rows="4" spellcheck="false" {onpaste} />
                <p>{say!(words, "marks-paste-how", megabytes = MOST_PASTED_BYTES / 1_000_000)}</p>
                <Button label={say!(words, "marks-read")} {on_press} />
            </div>
        </section>
    }
}

pub fn report(words: Words, outcome: &Result<PasteReport, PasteTooLong>) -> Html {
    let error = |sentence| html!(<Notice sentences={vec![sentence]} tone={Tone::Error} />);
    let report = match outcome {
        Err(PasteTooLong) => {
            return error(message!(
                "marks-too-long",
                megabytes = MOST_PASTED_BYTES / 1_000_000
            ));
        }
        Ok(report) if *report == PasteReport::default() => {
            return error(message!("marks-no-links"));
        }
        Ok(report) => report,
    };
    html! {
        <>
            {whole_links_notice(words, report)}
            if !report.damaged.is_empty() {
                {damaged_links_notice(words, &report.damaged)}
            }
        </>
    }
}

fn whole_links_notice(words: Words, report: &PasteReport) -> Html {
    let repeaters = BTreeSet::from_iter(report.repeats.iter().map(String::as_str));
    let tone = match report.added {
        0 => Tone::Remark,
        _ => Tone::Success,
    };
    html! {
        <Notice sentences={vec![message!("marks-added", count = report.added)]} {tone}>
            <ul class="paste-report">
                for work in &report.for_other_assignments {
                    <li>
                        {say!(words, "marks-other-assignment", name = &work.name)}{" "}
                        <a href={HomeworkRoute::Marks(Some(work.assignment)).href()}>
                            {say!(words, "marks-title", assignment = work.assignment.to_string())}
                        </a>
                    </li>
                }
                if !repeaters.is_empty() {
                    <li>
                        {say!(words, "marks-repeats", count = report.repeats.len(), names = Vec::from_iter(repeaters).join(", "))}
                    </li>
                }
            </ul>
        </Notice>
    }
}

fn damaged_links_notice(words: Words, links: &[DamagedLink]) -> Html {
    html! {
        <Notice sentences={vec![message!("marks-unread", count = links.len())]} tone={Tone::Error}>
            <ul class="paste-report">
                for link in links {
                    <li>{words.say(damage(link))}</li>
                }
            </ul>
        </Notice>
    }
}

fn damage(link: &DamagedLink) -> Message {
    let line = link.line;
    match (link.fault, &link.likely_name) {
        (HandInFault::Newer, _) => message!("marks-newer", line),
        (HandInFault::Damaged, Some(name)) => message!("marks-damaged-from", line, name),
        (HandInFault::Damaged, None) => message!("marks-damaged", line),
    }
}
