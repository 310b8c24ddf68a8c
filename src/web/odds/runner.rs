//! Runs the experiment in slices of time, and reports now and then.

use super::model::{Activity, Odds};
use crate::trick::odds::Experiment;
use crate::web::browser::{Work, now};
use std::rc::Rc;
use yew::prelude::*;

/// Short enough to leave the page time to draw every frame.
const SLICE_MILLISECONDS: f64 = 10.0;
const REPORT_MILLISECONDS: f64 = 150.0;
/// Dealt between two looks at the clock.
const CARDS_AT_A_TIME: usize = 100_000;

#[hook]
pub fn use_runner(odds: &Odds, on_progress: Callback<Rc<Experiment>>) {
    let running = odds.experiment.clone().filter(|_| odds.activity == Activity::Running);
    use_effect_with(running.as_ref().map(|experiment| experiment.plan().clone()), |_| {
        let work = running.and_then(|experiment| {
            let (mut experiment, mut reported) = (Rc::unwrap_or_clone(experiment), now());
            let decks = (CARDS_AT_A_TIME / experiment.plan().rules.cards()) as u64;
            Work::start(move || {
                let started = now();
                while !experiment.is_finished() && now() - started < SLICE_MILLISECONDS {
                    experiment.advance(decks);
                }
                if experiment.is_finished() || started - reported > REPORT_MILLISECONDS {
                    reported = started;
                    on_progress.emit(Rc::new(experiment.clone()));
                }
                !experiment.is_finished()
            })
        });
        || drop(work)
    });
}
