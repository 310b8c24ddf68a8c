//! Runs each assignment in a sandboxed frame, for as long as it is drawn.

use super::answer::read_answer;
use super::request::request;
use crate::activity::coding::{Flaw, FlawKind, SandboxTask, TracedRun};
use crate::formats::SANDBOX_SCRIPT;
use crate::web::browser::{use_stable_callback, use_window_event};
use crate::web::screens::code::bundles::Python;
use crate::web::ui::emit_some;
use gloo_timers::callback::Interval;
use std::cell::Cell;
use std::rc::Rc;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{HtmlIFrameElement, MessageEvent, Window};
use yew::prelude::*;

/// The sandbox keeps the code from the page and its storage, and this from the network.
const POLICY: &str = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; \
                      worker-src blob:; connect-src blob:";
/// A frame whose process has run out of memory says nothing, so it is asked every second.
const MOST_UNANSWERED_PINGS: u32 = 10;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub sandbox_task: Rc<SandboxTask>,
    /// `None` for JavaScript.
    pub python: Option<Python>,
    pub on_result: Callback<Result<Vec<TracedRun>, Flaw>>,
}

#[component]
pub fn Sandbox(props: &Props) -> Html {
    let role = props.sandbox_task.role;
    let on_result = props
        .on_result
        .reform(move |result: Result<_, _>| result.map_err(|kind| Flaw { role, kind }));
    let frame = use_state_eq(|| None::<Window>);
    let python = props.python.clone();
    use_effect_with(
        (props.sandbox_task.clone(), (*frame).clone()),
        move |(sandbox_task, frame)| {
            if let Some(frame) = frame {
                let _ = frame.post_message(&request(sandbox_task, python), "*");
            }
        },
    );

    let unanswered = use_memo((), |()| Cell::new(0));
    let on_lost = use_stable_callback(on_result.reform(|()| Err(FlawKind::SandboxLost)));
    use_effect_with((*frame).clone(), {
        let unanswered = unanswered.clone();
        move |frame| {
            let pings = frame.clone().map(|frame| ping(frame, unanswered, on_lost));
            || drop(pings)
        }
    });
    let hear = {
        let frame = (*frame).clone();
        move |event: Event| {
            let event: MessageEvent = event.unchecked_into();
            if JsValue::from(event.source()?) != JsValue::from(frame.clone()?) {
                return None;
            }
            unanswered.set(0);
            read_answer(event.data())
        }
    };
    use_window_event("message", emit_some(&on_result, hear));

    let onload = move |event: Event| {
        let element: HtmlIFrameElement = event.target_unchecked_into();
        frame.set(element.content_window());
    };
    let srcdoc = format!(
        "<!doctype html><meta http-equiv=Content-Security-Policy content=\"{POLICY}\">\
         <script type=module>{SANDBOX_SCRIPT}</script>"
    );
    html!(<iframe sandbox="allow-scripts" {srcdoc} {onload} />)
}

fn ping(frame: Window, unanswered: Rc<Cell<u32>>, on_lost: Callback<()>) -> Interval {
    Interval::new(1000, move || {
        let _ = frame.post_message(&"ping".into(), "*");
        if unanswered.replace(unanswered.get() + 1) == MOST_UNANSWERED_PINGS {
            on_lost.emit(());
        }
    })
}
