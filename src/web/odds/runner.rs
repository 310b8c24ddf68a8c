//! Runs the measurements in slices of time, and reports now and then.

use super::model::{Activity, Odds};
use crate::trick::odds::{Experiment, SignalCurve};
use crate::trick::{ROW_SIZES, Rules};
use crate::web::browser::{Work, now};
use gloo_timers::callback::Timeout;
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use yew::prelude::*;

/// Short enough to leave the page time to draw every frame.
const SLICE_MILLISECONDS: f64 = 10.0;
const REPORT_MILLISECONDS: f64 = 150.0;
/// The exact charts are painted before any measuring begins.
const HEAD_START_MILLISECONDS: u32 = 250;
/// Dealt between two looks at the clock.
const CARDS_AT_A_TIME: usize = 100_000;

#[hook]
pub fn use_runner(odds: &Odds, on_progress: Callback<Rc<Experiment>>) {
    let running = odds.experiment.clone().filter(|_| odds.activity == Activity::Running);
    use_effect_with(running.as_ref().map(|experiment| experiment.plan().clone()), |_| {
        let work = running.and_then(|experiment| {
            let decks = (CARDS_AT_A_TIME / experiment.plan().rules.cards()) as u64;
            let step = move |experiment: &mut Experiment| {
                experiment.advance(decks);
                experiment.is_finished()
            };
            in_slices(Rc::unwrap_or_clone(experiment), step, on_progress)
        });
        || drop(work)
    });
}

/// The curve as far as it has been measured. Beyond the Table's decks that would take too long, so it is empty.
#[hook]
pub fn use_signal_curve(rules: Rules, seed: u64, is_paused: bool) -> Rc<SignalCurve> {
    let (cards, swaps) = if ROW_SIZES.contains(&rules.cards()) { (rules.cards(), rules.swaps()) } else { (2, 0) };
    let latest = use_memo((cards, swaps, seed), |_| RefCell::new(Rc::new(SignalCurve::new(cards, swaps, seed))));
    let (curve, redraw) = (latest.borrow().clone(), use_force_update());
    use_effect_with((cards, swaps, seed, is_paused), move |_| {
        let start = Some(SignalCurve::clone(&latest.borrow())).filter(|curve| !is_paused && !curve.is_finished());
        let step = |curve: &mut SignalCurve| {
            curve.advance();
            curve.is_finished()
        };
        let on_progress = Callback::from(move |curve| {
            latest.replace(curve);
            redraw.force_update();
        });
        let work = Rc::new(Cell::new(None));
        let timer = start.map(|curve| {
            let work = work.clone();
            Timeout::new(HEAD_START_MILLISECONDS, move || work.set(in_slices(curve, step, on_progress)))
        });
        || drop((timer, work))
    });
    curve
}

/// Takes steps until one returns that it was the last.
fn in_slices<T: Clone + 'static>(
    mut state: T,
    step: impl Fn(&mut T) -> bool + 'static,
    on_progress: Callback<Rc<T>>,
) -> Option<Work> {
    let mut reported = now();
    Work::start(move || {
        let (started, mut is_finished) = (now(), false);
        while !is_finished && now() - started < SLICE_MILLISECONDS {
            is_finished = step(&mut state);
        }
        if is_finished || started - reported > REPORT_MILLISECONDS {
            reported = started;
            on_progress.emit(Rc::new(state.clone()));
        }
        !is_finished
    })
}
