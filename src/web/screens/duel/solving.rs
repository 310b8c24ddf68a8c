//! A duel is solved in the background, a slice at a time.

use crate::activity::duel::Duel;
use crate::web::browser::BackgroundTask;
use std::ops::ControlFlow;
use std::rc::Rc;
use yew::prelude::*;

/// A slice takes a few milliseconds on a slow phone.
const POSITIONS_TO_A_SLICE: usize = 400;

/// The result says whether the whole game is known yet, as a chosen deal is from the start.
#[hook]
pub fn use_solving(duel: &Rc<Duel>) -> bool {
    let redraw = use_force_update();
    let is_solved = duel.is_solved();
    let duel = duel.clone();
    use_effect_with(is_solved, move |&is_solved| {
        let slice = move || {
            if duel.solve(POSITIONS_TO_A_SLICE) {
                redraw.force_update();
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        };
        let work = (!is_solved).then(|| BackgroundTask::start(slice));
        || drop(work)
    });
    is_solved
}
