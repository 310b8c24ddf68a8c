//! The votes and the exit ticket's tally are drawn as bars.

use crate::activity::class::questions;
use crate::text::class::predictions;
use crate::text::exercise::question;
use crate::web::board::Sentences;
use crate::web::ui::{Icon, Words, say};
use yew::prelude::*;

pub fn votes(words: Words, counts: &[usize], is_shown: bool) -> Html {
    let labels = predictions().map(|answer| words.say(answer));
    html! {
        <div class="votes">
            <p>{say!(words, "class-premise")}</p>
            <h3>{say!(words, "class-question")}</h3>
            {bars(words, &labels, is_shown.then_some(counts), None)}
        </div>
    }
}

pub fn tally(words: Words, quiz: u32, counts: &[Vec<usize>], is_shown: bool) -> Html {
    if !is_shown {
        return html!(<div class="votes"><h3>{say!(words, "class-ticket")}</h3></div>);
    }
    html! {
        <ol class="tally">
            for (exercise, counts) in questions(quiz).iter().zip(counts) {
                <li>
                    <p><Sentences messages={vec![question(exercise)]} /></p>
                    {bars(
                        words,
                        &Vec::from_iter(exercise.choices.iter().map(|number| number.to_string().into())),
                        Some(counts),
                        exercise.choices.iter().position(|&number| number == exercise.answer()),
                    )}
                </li>
            }
        </ol>
    }
}

/// With no `counts`, only the labels show.
fn bars(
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
                    {label}
                </dt>
                <dd style={format!("--share:{:.3}", count.unwrap_or(0) as f64 / most as f64)}>{count}</dd>
            </div>
        }
    };
    html!(<dl class="class-bars">{for labels.iter().enumerate().map(row)}</dl>)
}
