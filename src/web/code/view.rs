//! The Code screen, drawn.

use super::editor::Editor;
use super::results::results;
use super::runner::Runner;
use super::{Code, CodeAction};
use crate::trick::Role;
use crate::trick::judge::{Cause, Ending};
use crate::web::browser::keep_in_view;
use crate::web::components::{Button, Choice, Icon};
use crate::web::words::{say, use_words};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub code: Code,
    pub on_action: Callback<CodeAction>,
}

#[component]
pub fn CodeScreen(Props { code, on_action }: &Props) -> Html {
    let words = use_words();
    let (programs, is_running) = (code.on_show(), code.is_running());
    let judging = code.judging.as_ref().filter(|judging| !judging.was_stopped);
    let is_current = judging.is_some_and(|judging| judging.programs == programs);
    let failure = judging.and_then(|judging| judging.trial.simplest_failure());
    let node = use_node_ref();
    use_effect_with((node.clone(), is_running), {
        let has_results = judging.is_some();
        move |(node, _)| {
            if has_results {
                keep_in_view(node, "[role=status]");
            }
        }
    });

    let editor = |seat: usize, role: Role, label: AttrValue, task: AttrValue| {
        let faulty_line =
            match failure.filter(|failure| is_current && failure.fault == Some(role)).map(|failure| &failure.cause) {
                Some(&Cause::Ending(Ending::Crashed { line, .. })) => line,
                _ => None,
            };
        html! {
            <section>
                <h3>{&label}</h3>
                <p class="aside">{task}</p>
                <Editor
                    {label} text={&programs[seat]} is_read_only={code.example.is_some()} {faulty_line}
                    on_change={on_action.reform(move |text| CodeAction::Edit(seat, text))}
                />
            </section>
        }
    };
    let standings = judging.map(|judging| judging.trial.standings()).unwrap_or_default();
    let (passed, groups) = (standings.iter().filter(|standing| standing.failure.is_none()).count(), standings.len());
    let (status, outcome) = match (&code.judging, judging) {
        _ if is_running => (say!(words, "code-running"), None),
        (None, _) => (say!(words, "code-idle"), None),
        (_, None) => (say!(words, "experiment-stopped"), None),
        _ => (say!(words, "judged-summary", passed, groups), Some(if passed == groups { "won" } else { "lost" })),
    };
    let (label, icon, action) = if is_running {
        (say!(words, "experiment-stop"), Icon::Close, CodeAction::Stop)
    } else {
        (say!(words, "code-judge"), Icon::Play, CodeAction::Judge)
    };
    let options = vec![
        say!(words, "code-yours"),
        say!(words, "code-starter"),
        say!(words, "code-halving"),
        say!(words, "code-solution"),
    ];
    html! {
        <main ref={node} class="page code">
            <div class="page-heading">
                <h2>{say!(words, "code-title")}</h2>
                <Choice
                    label={say!(words, "code-show")} value={code.example.map_or(0, |example| example + 1)}
                    {options}
                    on_change={on_action.reform(|index: usize| CodeAction::Show(index.checked_sub(1)))}
                />
            </div>
            <div class="editors">
                {editor(0, Role::First, say!(words, "code-first"), say!(words, "code-first-task"))}
                {editor(1, Role::Second, say!(words, "code-second"), say!(words, "code-second-task"))}
                <p id="editor-keys" class="aside">
                    {if code.example.is_some() { say!(words, "code-example-note") } else { say!(words, "code-keys") }}
                </p>
            </div>
            <section class="panel judging" data-outcome={outcome}>
                <Button {label} {icon} primary=true on_press={on_action.reform(move |()| action.clone())} />
                <p role="status">{status}</p>
                if let Some(judging) = judging {
                    if !is_current {
                        <p class="callout">{say!(words, "code-stale")}</p>
                    }
                    {results(words, judging)}
                    if is_running {
                        <Runner {judging} on_runs={on_action.reform(CodeAction::Record)} />
                    }
                }
            </section>
        </main>
    }
}
