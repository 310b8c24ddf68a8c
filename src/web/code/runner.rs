//! Runs the jobs in a sandboxed frame, for as long as it is drawn. `static/scripts/sandbox.js` is the other end.

use super::model::Judging;
use crate::trick::formats::link::read_moves;
use crate::trick::judge::{Ending, Run};
use crate::web::browser::use_window_event;
use crate::web::components::emit_some;
use js_sys::Array;
use std::rc::Rc;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{HtmlIFrameElement, MessageEvent};
use yew::prelude::*;

/// The sandbox keeps the code from the page and its storage; only the policy keeps it from the network.
const DOCUMENT: &str = concat!(
    "<!doctype html><meta http-equiv=Content-Security-Policy content=\"default-src 'none'; ",
    "script-src 'unsafe-inline'; worker-src blob:\"><script>",
    include_str!("../../../static/scripts/sandbox.js"),
    "</script>",
);

#[derive(PartialEq, Properties)]
pub struct Props {
    pub judging: Rc<Judging>,
    pub on_runs: Callback<Vec<Run>>,
}

#[component]
pub fn Runner(Props { judging, on_runs }: &Props) -> Html {
    let (node, is_loaded) = (use_node_ref(), use_state_eq(|| false));
    let sandbox = node.cast::<HtmlIFrameElement>().and_then(|frame| frame.content_window()).filter(|_| *is_loaded);
    use_effect_with((judging.job.clone(), *is_loaded), {
        let (sandbox, judging) = (sandbox.clone(), judging.clone());
        move |_| drop(sandbox.zip(request(&judging)).map(|(sandbox, request)| sandbox.post_message(&request, "*")))
    });
    let answer = move |event: Event| {
        let event: MessageEvent = event.unchecked_into();
        let is_ours = JsValue::from(event.source()?) == JsValue::from(sandbox.clone()?);
        is_ours.then(|| event.data().unchecked_into::<Array>().iter().map(read_run).collect())
    };
    use_window_event("message", emit_some(on_runs, answer));
    html! {
        <iframe
            ref={node} sandbox="allow-scripts" srcdoc={DOCUMENT} hidden=true onload={move |_| is_loaded.set(true)}
        />
    }
}

/// The code, and the target and the games as JSON.
fn request(Judging { programs, trial, job, .. }: &Judging) -> Option<Array> {
    let job = job.as_ref()?;
    let game = |&case: &usize| {
        let referee = trial.referee(case, job.target);
        let cards: String = referee.deck().cards().iter().map(|card| format!(",{card}")).collect();
        format!("[{},{}{cards}]", referee.rules().swaps(), referee.rules().flips())
    };
    let (target, games) =
        (job.target.map_or(-1, |card| i64::from(card.home())), job.cases.iter().map(game).collect::<Vec<_>>());
    let code = programs[usize::from(job.target.is_some())].as_str();
    Some(Array::of2(&code.into(), &format!("[{target},[{}]]", games.join(",")).into()))
}

fn read_run(fields: JsValue) -> Run {
    let fields: Array = fields.unchecked_into();
    let text = |index| fields.get(index).as_string().unwrap_or_default();
    let ending = match text(2).as_str() {
        "finished" => Ending::Finished,
        "late" => Ending::OutOfTime,
        _ => Ending::Crashed {
            detail: text(3),
            line: fields.get(4).as_f64().map(|line| line as usize).filter(|&line| line > 0),
        },
    };
    Run { moves: read_moves(&text(0)).unwrap_or_default(), ending, output: text(1) }
}
