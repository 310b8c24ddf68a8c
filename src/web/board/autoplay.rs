use super::motion_settings::use_motion_settings;
use crate::trick::{Frame, Phase, Viewer};
use gloo_timers::callback::Timeout;
use std::rc::Rc;
use yew::prelude::*;

/// The tick comes once `frame` has been shown for `milliseconds` at the usual speed. Without a
/// time, there is no tick.
#[hook]
pub fn use_autoplay(frame: &Rc<Frame>, milliseconds: Option<u32>, on_tick: Callback<()>) {
    let speed = use_motion_settings().speed;
    let wait = milliseconds.map(|milliseconds| speed.scale_duration(milliseconds));
    use_effect_with((frame.clone(), wait), move |_| {
        let timer = wait.map(|wait| Timeout::new(wait, move || on_tick.emit(())));
        || drop(timer)
    });
}

/// Autoplay shows a step for this many milliseconds. An explained step takes longer.
pub fn reading_time(frame: &Frame) -> u32 {
    let (plain, explained) = match frame.phase() {
        Phase::Deal => (2200, 9000),
        Phase::Swaps => (2200, 4600),
        Phase::TurnOver => (2000, 3200),
        Phase::Target => (1800, 4200),
        Phase::Flips | Phase::Verdict => (1100, 1700),
    };
    if frame.viewer() == Viewer::Student {
        explained
    } else {
        plain
    }
}
