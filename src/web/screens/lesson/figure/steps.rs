use crate::web::board::use_motion_settings;
use crate::web::screens::lesson::slide::FigureState;
use gloo_timers::callback::Timeout;
use yew::prelude::*;

/// The pair is the step on show, from 0 to `last`, and the milliseconds of a step at the chosen
/// speed. With reduced motion, a run ends as soon as it starts.
#[hook]
pub fn use_steps(
    run: FigureState,
    last: usize,
    milliseconds: u32,
    on_end: Callback<()>,
) -> (usize, u32) {
    let motion_settings = use_motion_settings();
    let milliseconds = motion_settings.speed.scale_duration(milliseconds);
    let counted = use_state_eq(|| 0);
    let step = match run {
        FigureState::NotBegun => 0,
        FigureState::Running if !motion_settings.is_motion_reduced => *counted,
        FigureState::Running | FigureState::Over => last,
    };
    use_effect_with((run, step), move |_| {
        let mut timer = None;
        if run != FigureState::Running {
            counted.set(0);
        } else if step < last {
            timer = Some(Timeout::new(milliseconds, move || counted.set(step + 1)));
        } else {
            on_end.emit(());
        }
        || drop(timer)
    });
    (step, milliseconds)
}
