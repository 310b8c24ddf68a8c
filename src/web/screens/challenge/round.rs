//! This view draws one round in play.

use super::model::ChallengeAction;
use super::next_steps::next_steps;
use super::progress::progress;
use crate::activity::Control;
use crate::activity::challenge::{Act, Attempt, AttemptSession, Expected, Hint, RoundReport};
use crate::text::challenge::{self, round_result, situation};
use crate::text::{message, narrate};
use crate::trick::{Frame, Phase};
use crate::web::board::{
    Board, BoardLayout, Guides, Interaction, NarrationBar, OutcomeLabel, Scoreboard, Sentences,
    reading_time, use_autoplay,
};
use crate::web::screens::back_to_menu::back_to_menu;
use crate::web::screens::next_step_buttons;
use crate::web::ui::{Button, Choice, Icon, Words, say, use_words};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub session: AttemptSession,
    pub on_action: Callback<ChallengeAction>,
}

#[derive(Clone, Copy, PartialEq)]
enum Tool {
    Pen,
    Swap,
}

#[component]
pub fn RoundView(Props { session, on_action }: &Props) -> Html {
    let words = use_words();
    let attempt = session.attempt();
    let frame = use_memo(session.clone(), AttemptSession::frame);
    let is_playing = session.playback().is_playing();
    let on_tick = on_action.reform(|()| ChallengeAction::Control(Control::Tick));
    use_autoplay(&frame, is_playing.then(|| watching_time(&frame)), on_tick);
    let tool = use_state_eq(|| Tool::Pen);

    // Until playback has caught up, the person doesn't know how this round ended.
    let all_reports = use_memo(attempt.clone(), |attempt| attempt.reports());
    let has_caught_up = session.playback().is_at_end();
    let reports = if has_caught_up {
        &all_reports[..]
    } else {
        &all_reports[..attempt.round_index()]
    };
    let report = reports.get(attempt.round_index());

    let expected = session.expected();
    let hint = attempt.hint();
    let sentences = match (expected, report) {
        (Some(expected), _) => situation(attempt, expected, &frame),
        (None, Some(report)) => round_result(attempt, report, &frame),
        (None, None) => narrate(&frame).into_sentences(),
    };
    let on_act = on_action.reform(ChallengeAction::Act);
    html! {
        <main class="screen">
            {round_bar(words, session, reports, &on_act)}
            <Board
                frame={&frame} layout={BoardLayout::RingsFirst} guides={guides(hint)}
                interaction={interaction(expected, &frame, *tool, &on_act)}
                counters={html!(<Scoreboard frame={&frame} />)}
            />
            <div class="dock round-dock">
                <p class="callout hint" aria-live="polite">
                    if let Some(hint) = hint {
                        {Icon::Hint.view()}
                        <Sentences messages={vec![challenge::hint(attempt.level(), hint)]} />
                    }
                </p>
                <NarrationBar {sentences} outcome={report.map(outcome_label)} {is_playing}>
                    if expected == Some(Expected::SwapWithPen) {
                        {tool_choice(words, &tool)}
                    }
                    {next_step_buttons(words, next_steps(session, &frame), on_action, &Callback::noop())}
                </NarrationBar>
            </div>
        </main>
    }
}

fn round_bar(
    words: Words,
    session: &AttemptSession,
    reports: &[RoundReport],
    on_act: &Callback<Act>,
) -> Html {
    let attempt = session.attempt();
    let level = attempt.level();
    let title = (level.challenge.title)();
    html! {
        <div class="round-bar">
            {back_to_menu(words)}
            <h2>{say!(words, "level-title", title, level = level.number())}</h2>
            <p class="round-goal">{words.say(level.rules().summary().goal)}</p>
            {progress(words, attempt, reports)}
            <Button
                label={hint_label(words, attempt)} icon={Icon::Hint}
                disabled={session.expected().is_none()} on_press={on_act.reform(|()| Act::Hint)}
            />
        </div>
    }
}

fn tool_choice(words: Words, tool: &UseStateHandle<Tool>) -> Html {
    let options = vec![
        (Tool::Pen, say!(words, "tool-pen")),
        (Tool::Swap, say!(words, "tool-swap")),
    ];
    let setter = tool.setter();
    let on_change = move |tool| setter.set(tool);
    html!(<Choice<Tool> label={say!(words, "tool")} {options} value={**tool} {on_change} />)
}

fn interaction(
    expected: Option<Expected>,
    frame: &Frame,
    tool: Tool,
    on_act: &Callback<Act>,
) -> Interaction {
    let has_swaps = frame.swaps_left() > 0;
    match expected {
        Some(Expected::Flip) => Interaction::Flip(on_act.reform(Act::Flip)),
        Some(Expected::Name) => Interaction::Name(on_act.reform(Act::Name)),
        Some(Expected::SwapWithPen) if tool == Tool::Pen || !has_swaps => Interaction::Trace,
        Some(_) if has_swaps => Interaction::Swap(on_act.reform(|(a, b)| Act::Swap(a, b))),
        _ => Interaction::Watch,
    }
}

fn guides(hint: Option<Hint>) -> Guides {
    let suggested = match hint {
        Some(Hint::Move(Some(Act::Flip(position)))) => vec![position],
        Some(Hint::Move(Some(Act::Swap(a, b)))) => vec![a, b],
        _ => Vec::new(),
    };
    Guides {
        suggested,
        ..Guides::default()
    }
}

fn outcome_label(report: &RoundReport) -> OutcomeLabel {
    let text = if report.won {
        message!("round-won")
    } else {
        message!("round-lost")
    };
    OutcomeLabel {
        won: report.won,
        text,
    }
}

/// Between the person's turns things go briskly, except for the swaps, which have to be followed.
fn watching_time(frame: &Frame) -> u32 {
    match frame.phase() {
        Phase::Flips => 650,
        Phase::Swaps => 2600,
        _ => reading_time(frame) / 2,
    }
}

fn hint_label(words: Words, attempt: &Attempt) -> AttrValue {
    match attempt.round().hints {
        0 => say!(words, "ask-nudge"),
        1 => say!(words, "ask-idea"),
        _ => say!(words, "ask-move"),
    }
}
