//! These marks show how the rounds of an attempt have gone so far.

use crate::activity::challenge::{Attempt, RoundReport};
use crate::web::ui::{Icon, Words, say};
use yew::prelude::*;

/// `reports` are those of the rounds whose ends the person has seen.
pub fn progress(words: Words, attempt: &Attempt, reports: &[RoundReport]) -> Html {
    let current = attempt.round_index();
    let rounds = attempt.round_count();
    let won = reports.iter().filter(|report| report.won).count();
    let mark = |index: usize| match reports.get(index) {
        Some(RoundReport { won: true, .. }) => {
            html!(<span class="is-won">{Icon::Check.view()}</span>)
        }
        Some(_) => html!(<span class="is-lost">{Icon::Close.view()}</span>),
        None => {
            let class = classes!((index == current).then_some("is-current"));
            html!(<span {class}>{index + 1}</span>)
        }
    };
    html! {
        <div class="progress">
            <span
                class="progress-marks" role="img"
                aria-label={say!(words, "progress", round = current + 1, rounds, won)}
            >
                {for (0..rounds).map(mark)}
            </span>
            if let Some(total) = attempt.level().rules().running_total(reports) {
                <small>{words.say(total)}</small>
            }
        </div>
    }
}
