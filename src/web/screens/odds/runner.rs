//! Measurements run in slices of time, and report now and then.

use crate::activity::table::ROW_SIZES;
use crate::trick::odds::{Experiment, MeasuredCurve};
use crate::trick::{Rules, Strategy};
use crate::web::browser::{BackgroundTask, now};
use gloo_timers::callback::Timeout;
use std::cell::{Cell, RefCell};
use std::ops::ControlFlow;
use std::rc::Rc;
use yew::prelude::*;

/// A slice this short leaves the page time to draw every frame.
const SLICE_MILLISECONDS: f64 = 10.0;
const REPORT_MILLISECONDS: f64 = 150.0;
/// The exact charts are painted before any measuring begins.
const HEAD_START_MILLISECONDS: u32 = 250;
/// This many cards are dealt between two looks at the clock.
const CARDS_AT_A_TIME: usize = 100_000;

#[hook]
pub fn use_dealing(running: Option<Rc<Experiment>>, on_progress: Callback<Rc<Experiment>>) {
    let plan = running.as_ref().map(|experiment| experiment.plan().clone());
    use_effect_with(plan, |_| {
        let deal = |experiment: &mut Experiment| {
            experiment.advance((CARDS_AT_A_TIME / experiment.plan().rules.cards()) as u64);
        };
        let task = running.map(Rc::unwrap_or_clone).and_then(|experiment| {
            run_in_slices(experiment, deal, Experiment::is_finished, on_progress)
        });
        || drop(task)
    });
}

/// The curve grows as it is measured. A deck too large for the Table would take too
/// long, so its curve is empty.
#[hook]
pub fn use_measured_curve(rules: Rules, seed: u64, is_paused: bool) -> Rc<MeasuredCurve> {
    let settings = (rules.cards(), rules.swaps(), seed);
    let latest = use_memo(settings, |&(cards, swaps, seed)| {
        let curve = if ROW_SIZES.contains(&cards) {
            MeasuredCurve::new(Strategy::MEASURED, cards, swaps, seed)
        } else {
            MeasuredCurve::default()
        };
        RefCell::new(Rc::new(curve))
    });
    let curve = latest.borrow().clone();
    let redraw = use_force_update();
    use_effect_with((settings, is_paused), move |_| {
        let so_far = MeasuredCurve::clone(&latest.borrow());
        let on_progress = Callback::from(move |curve| {
            latest.replace(curve);
            redraw.force_update();
        });
        let task = Rc::new(Cell::new(None));
        let timer = (!is_paused && !so_far.is_finished()).then(|| {
            let task = task.clone();
            Timeout::new(HEAD_START_MILLISECONDS, move || {
                task.set(run_in_slices(
                    so_far,
                    MeasuredCurve::advance,
                    MeasuredCurve::is_finished,
                    on_progress,
                ))
            })
        });
        || drop((timer, task))
    });
    curve
}

fn run_in_slices<M: Clone + 'static>(
    mut measurement: M,
    advance: fn(&mut M),
    is_finished: fn(&M) -> bool,
    on_progress: Callback<Rc<M>>,
) -> Option<BackgroundTask> {
    let mut last_report = now();
    BackgroundTask::start(move || {
        let started = now();
        while !is_finished(&measurement) && now() - started < SLICE_MILLISECONDS {
            advance(&mut measurement);
        }
        if is_finished(&measurement) || started - last_report > REPORT_MILLISECONDS {
            last_report = started;
            on_progress.emit(Rc::new(measurement.clone()));
        }
        if is_finished(&measurement) {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    })
}
