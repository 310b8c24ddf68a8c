use crate::web::board::Pace;
use crate::web::screens::learn::slide::Run;
use gloo_timers::callback::Timeout;
use yew::prelude::*;

/// Returns the step on show, from 0 to `last`, and the milliseconds of a step at the chosen speed.
/// With reduced motion, a run ends as soon as it starts.
#[hook]
pub fn use_steps(run: Run, last: usize, milliseconds: u32, on_end: Callback<()>) -> (usize, u32) {
    let pace: Pace = use_context().expect("the app provides the pace");
    let milliseconds = pace.speed.stretch(milliseconds);
    let counted = use_state_eq(|| 0);
    let step = match run {
        Run::NotBegun => 0,
        Run::Running if !pace.is_motion_reduced => *counted,
        Run::Running | Run::Over => last,
    };
    use_effect_with((run, step), move |_| {
        let mut timer = None;
        if run != Run::Running {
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
