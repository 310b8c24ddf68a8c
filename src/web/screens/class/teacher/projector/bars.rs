//! The votes and the exit ticket's tally are drawn as bars.

use crate::activity::class::PREDICTIONS;
use crate::text::class::predictions;
use crate::web::ui::{Icon, Words, say};
use yew::prelude::*;

pub fn vote_bars(words: Words, votes: Option<[usize; PREDICTIONS]>) -> Html {
    let labels = predictions().map(|answer| words.say(answer));
    bars(words, &labels, votes.as_ref().map(|votes| &votes[..]), None)
}

/// With no `counts`, only the labels show.
pub fn bars(
    words: Words,
    labels: &[AttrValue],
    counts: Option<&[usize]>,
    right: Option<usize>,
) -> Html {
    let most = counts
        .into_iter()
        .flatten()
        .copied()
        .max()
        .unwrap_or(0)
        .max(1);
    let row = |(index, label): (usize, &AttrValue)| {
        let count = counts.map(|counts| counts[index]);
        let is_right = right == Some(index);
        html! {
            <div class={classes!((right.is_some() && !is_right).then_some("is-wrong"))}>
                <dt>
                    if is_right {
                        {Icon::Check.view()}<span class="visually-hidden">{say!(words, "lesson-right")}</span>
                    }
                    <span class="bar-label">{label}</span>
                </dt>
                <dd style={format!("--share:{:.3}", count.unwrap_or(0) as f64 / most as f64)}>{count}</dd>
            </div>
        }
    };
    html!(<dl class="class-bars">{for labels.iter().enumerate().map(row)}</dl>)
}
