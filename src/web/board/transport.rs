//! The transport has the controls of playback: play, step, scrub, speed and the phases.

use super::motion_settings::use_motion_settings;
use crate::activity::{Control, Speed};
use crate::text::odds::decimal;
use crate::text::{Message, message};
use crate::trick::{Frame, Phase};
use crate::web::ui::{Button, Icon, say, use_words};
use std::rc::Rc;
use web_sys::HtmlInputElement;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub frame: Rc<Frame>,
    pub is_playing: bool,
    pub on_control: Callback<Control>,
    pub on_speed: Callback<Speed>,
}

#[component]
pub fn Transport(
    Props {
        frame,
        is_playing,
        on_control,
        on_speed,
    }: &Props,
) -> Html {
    let words = use_words();
    let step = frame.step();
    let last = frame.last_step();
    let oninput = on_control
        .reform(|event: InputEvent| Control::Seek(slider(&event).value_as_number() as usize));
    // A focused slider would take a clicker's Page Down to mean "back".
    let onpointerup = |event: PointerEvent| {
        let _ = slider(&event).blur();
    };
    let spoken_step = say!(
        words,
        "timeline-at",
        step,
        last,
        phase = phase_name(frame.phase())
    );
    html! {
        <div class="transport">
            <Buttons
                can_go_back={step > 0} can_go_on={step < last}
                can_play={frame.waiting_for().is_none()} is_playing={*is_playing} {on_control}
            />
            <input
                type="range" min="0" max={last.to_string()} value={step.to_string()}
                style={format!("--share:{}%", 100 * step / last.max(1))}
                aria-label={say!(words, "timeline")} aria-valuetext={spoken_step}
                {oninput} {onpointerup}
            />
            <SpeedButton {on_speed} />
            <Phases
                current={frame.phase()} starts={Phase::ALL.map(|phase| frame.first_step_of(phase))}
                {on_control}
            />
        </div>
    }
}

fn slider(event: &Event) -> HtmlInputElement {
    event.target_unchecked_into()
}

#[derive(PartialEq, Properties)]
struct ButtonsProps {
    can_go_back: bool,
    can_go_on: bool,
    can_play: bool,
    is_playing: bool,
    on_control: Callback<Control>,
}

#[component]
fn Buttons(props: &ButtonsProps) -> Html {
    let words = use_words();
    let button = |label, icon, control, is_enabled: bool| {
        html! {
            <Button
                {label} {icon} icon_only=true primary={control == Control::Toggle}
                disabled={!is_enabled} on_press={props.on_control.reform(move |()| control)}
            />
        }
    };
    let (label, icon) = if props.is_playing {
        (say!(words, "pause"), Icon::Pause)
    } else {
        (say!(words, "play"), Icon::Play)
    };
    html! {
        <div class="transport-buttons">
            {button(say!(words, "to-start"), Icon::First, Control::Seek(0), props.can_go_back)}
            {button(say!(words, "step-back"), Icon::Back, Control::Back, props.can_go_back)}
            {button(label, icon, Control::Toggle, props.can_play)}
            {button(say!(words, "step-forward"), Icon::Forward, Control::Forward, props.can_go_on)}
            {button(say!(words, "to-end"), Icon::Last, Control::END, props.can_go_on)}
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct SpeedButtonProps {
    on_speed: Callback<Speed>,
}

#[component]
fn SpeedButton(props: &SpeedButtonProps) -> Html {
    let words = use_words();
    let speed = use_motion_settings().speed;
    let factor = decimal(&speed.factor().to_string());
    html! {
        <button
            type="button" class="button transport-speed" title={say!(words, "speed")}
            aria-label={say!(words, "speed-described", factor = factor.clone())} data-repeats=""
            onclick={props.on_speed.reform(move |_| speed.next())}
        >
            {say!(words, "speed-factor", factor)}
        </button>
    }
}

#[derive(PartialEq, Properties)]
struct PhasesProps {
    current: Phase,
    /// Each phase that the game has starts at this step.
    starts: [Option<usize>; Phase::ALL.len()],
    on_control: Callback<Control>,
}

#[component]
fn Phases(
    PhasesProps {
        current,
        starts,
        on_control,
    }: &PhasesProps,
) -> Html {
    let words = use_words();
    html! {
        <ol class="phases" aria-label={say!(words, "phases")}>
            for (phase, start) in Phase::ALL.into_iter().zip(*starts) {
                <li>
                    <button
                        type="button" disabled={start.is_none()}
                        aria-current={(phase == *current).then_some("step")}
                        onclick={start.map(|step| on_control.reform(move |_| Control::Seek(step)))}
                    >
                        {words.say(phase_name(phase))}
                    </button>
                </li>
            }
        </ol>
    }
}

fn phase_name(phase: Phase) -> Message {
    match phase {
        Phase::Deal => message!("phase-deal"),
        Phase::Swaps => message!("phase-swaps"),
        Phase::TurnOver => message!("phase-turn-over"),
        Phase::Target => message!("phase-target"),
        Phase::Flips => message!("phase-flips"),
        Phase::Verdict => message!("phase-verdict"),
    }
}
