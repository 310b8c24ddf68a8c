//! Play, step, scrub and speed, and the phases as a map of the game.

use super::{Button, Icon};
use crate::trick::{Frame, Phase};
use crate::web::playback::{Control, Speed};
use crate::web::words::{Words, say, use_words};
use std::rc::Rc;
use web_sys::HtmlInputElement;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub frame: Rc<Frame>,
    pub playing: bool,
    pub on_control: Callback<Control>,
    pub on_speed: Callback<Speed>,
}

#[component]
pub fn Transport(&Props { ref frame, playing, ref on_control, ref on_speed }: &Props) -> Html {
    let words = use_words();
    let speed: Speed = use_context().unwrap_or_default();
    let (step, last) = (frame.step, frame.last_step());
    let button = |label, icon, control, disabled| {
        let (on_press, primary) = (on_control.reform(move |()| control), control == Control::Toggle);
        html!(<Button {label} {icon} icon_only=true {primary} {disabled} {on_press} />)
    };
    let (toggle, toggle_icon) =
        if playing { (say!(words, "pause"), Icon::Pause) } else { (say!(words, "play"), Icon::Play) };

    let slider = |event: &Event| event.target_unchecked_into::<HtmlInputElement>();
    let oninput = on_control.reform(move |event: InputEvent| Control::Seek(slider(&event).value_as_number() as usize));
    // A focused slider would take a clicker's Page Down to mean "back".
    let onpointerup = move |event: PointerEvent| drop(slider(&event).blur());

    let phase = |phase: Phase| {
        let start = frame.timeline.iter().position(|&other| other == phase);
        html! {
            <li>
                <button
                    type="button" disabled={start.is_none()} aria-current={(phase == frame.phase()).then_some("step")}
                    onclick={on_control.reform(move |_| Control::Seek(start.unwrap_or(step)))}
                >
                    {phase_name(words, phase)}
                </button>
            </li>
        }
    };
    let spoken_step = say!(words, "timeline-at", step, last, phase = phase_name(words, frame.phase()).as_str());
    html! {
        <div class="transport">
            <div class="transport-buttons">
                {button(say!(words, "to-start"), Icon::First, Control::Seek(0), step == 0)}
                {button(say!(words, "step-back"), Icon::Back, Control::Back, step == 0)}
                {button(toggle, toggle_icon, Control::Toggle, frame.waiting_for.is_some())}
                {button(say!(words, "step-forward"), Icon::Forward, Control::Forward, step == last)}
                {button(say!(words, "to-end"), Icon::Last, Control::END, step == last)}
            </div>
            <input
                type="range" min="0" max={last.to_string()} value={step.to_string()} {oninput} {onpointerup}
                style={format!("--share:{}%", 100 * step / last.max(1))} aria-label={say!(words, "timeline")}
                aria-valuetext={spoken_step}
            />
            <button
                type="button" class="button transport-speed" onclick={on_speed.reform(move |_| speed.next())}
                aria-label={say!(words, "speed-described", factor = speed.name())} title={say!(words, "speed")}
            >
                {say!(words, "speed-factor", factor = speed.name())}
            </button>
            <ol class="phases" aria-label={say!(words, "phases")}>{for Phase::ALL.map(phase)}</ol>
        </div>
    }
}

fn phase_name(words: Words, phase: Phase) -> AttrValue {
    match phase {
        Phase::Deal => say!(words, "phase-deal"),
        Phase::Swaps => say!(words, "phase-swaps"),
        Phase::TurnOver => say!(words, "phase-turn-over"),
        Phase::Target => say!(words, "phase-target"),
        Phase::Flips => say!(words, "phase-flips"),
        Phase::Verdict => say!(words, "phase-verdict"),
    }
}
