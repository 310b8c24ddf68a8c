//! The clock behind the play button.

use crate::trick::{Frame, Phase, Viewer};
use crate::web::playback::{Control, Speed};
use gloo_timers::callback::Timeout;
use std::rc::Rc;
use yew::prelude::*;

/// While `playing`, sends a tick once `frame` has been on show for `milliseconds`, at the usual speed.
#[hook]
pub fn use_autoplay(frame: &Rc<Frame>, playing: bool, milliseconds: u32, on_control: Callback<Control>) {
    let speed: Speed = use_context().unwrap_or_default();
    use_effect_with((frame.clone(), playing, speed), move |(_, playing, speed)| {
        let tick = move || on_control.emit(Control::Tick);
        let timer = playing.then(|| Timeout::new(speed.stretch(milliseconds), tick));
        || drop(timer)
    });
}

/// Milliseconds. A step that comes with its reason takes longer.
pub fn reading_time(frame: &Frame) -> u32 {
    let (plain, explained) = match frame.phase() {
        Phase::Deal => (2200, 9000),
        Phase::Swaps => (2200, 4600),
        Phase::TurnOver => (2000, 3200),
        Phase::Target => (1800, 4200),
        Phase::Flips | Phase::Verdict => (1100, 1700),
    };
    if frame.viewer == Viewer::Student { explained } else { plain }
}
