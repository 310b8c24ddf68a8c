//! This chart shows the estimate closing in on the exact chance.

use super::chart::{Axis, Plot, dot, label, line, shape, use_chart_width};
use super::numbers::{NumberTable, Numbers, on_demand};
use super::scale::{Scale, Span};
use crate::formats::csv;
use crate::text::odds::{chance, count, exact_beside, interval, measured_share};
use crate::text::{Message, message};
use crate::trick::Chance;
use crate::trick::odds::{Estimate, Experiment, Tally};
use crate::web::ui::{Point, Words, say, use_words};
use std::rc::Rc;
use yew::prelude::*;

const HEIGHT: f64 = 320.0;
/// The chart shows growth in decks by this factor. With more, the end would be a hairline.
const GROWTH_SHOWN: u64 = 1000;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub experiment: Rc<Experiment>,
    pub exact: Chance,
}

#[component]
pub fn Convergence(
    &Props {
        ref experiment,
        exact,
    }: &Props,
) -> Html {
    let words = use_words();
    let (probe, width) = use_chart_width();
    html! {
        <figure>
            <div class="chart">{probe}{chart(words, experiment, exact, width)}</div>
            <p class="aside">{say!(words, "convergence-why")}</p>
            <Numbers
                name="experiment"
                make_table={on_demand(experiment, move |experiment| table(words, experiment))}
                make_csv={on_demand(experiment, |experiment| csv::experiment(experiment))}
            />
        </figure>
    }
}

fn chart(words: Words, experiment: &Experiment, exact: Chance, width: f64) -> Html {
    let first_decks = first_decks_shown(experiment);
    let last_decks = experiment.plan().decks;
    // The more decks, the more decimals the labels need.
    let plot = Plot::new(width, HEIGHT).with_labels_of(5 + first_decks.ilog10() as usize * 2 / 3);
    let x = Scale::logarithmic(
        Span::new(first_decks as f64, last_decks as f64),
        plot.rightwards(),
        0.0,
    );
    let y = Scale::linear(likely_shares(exact.share(), first_decks), plot.upwards());

    let history: Vec<Tally> = experiment
        .history()
        .filter(|tally| tally.decks >= first_decks)
        .collect();
    let points = |part: fn(Estimate) -> f64| {
        history
            .iter()
            .map(move |tally| Point::new(x.at(tally.decks as f64), y.at(part(tally.all_targets()))))
    };
    let shares = points(|estimate| estimate.share);
    let band = points(|estimate| estimate.high).chain(points(|estimate| estimate.low).rev());
    let exact_text = match history.last() {
        Some(last) => exact_beside(Some(exact), last.all_targets()),
        None => chance(exact),
    };
    let exact_label = say!(words, "mark-exact", chance = exact_text);
    let marks = html! {
        <>
            <g class="chart-reveal">
                {shape("chart-band", line(band))}
                {shape("chart-line", line(shares.clone()))}
                {shape("chart-dot", shares.clone().next_back().map(dot).unwrap_or_default())}
            </g>
            {level_marker(exact_label, y.at(exact.share()), plot)}
        </>
    };

    let powers_of_ten = std::iter::successors(Some(first_decks), |decks| Some(decks * 10));
    let tick = |decks| (x.at(decks as f64), words.say(brief_count(decks)));
    let ticks = powers_of_ten
        .take_while(|&decks| decks <= last_decks)
        .map(tick)
        .collect();
    let x_axis = Axis {
        title: say!(words, "axis-decks"),
        ticks,
    };
    let y_axis = Axis::of_shares(words, say!(words, "every-target"), &y);
    plot.draw(say!(words, "convergence-why"), x_axis, y_axis, marks)
}

/// The number is a power of ten, which rises as the experiment goes on.
fn first_decks_shown(experiment: &Experiment) -> u64 {
    let soon_dealt = (experiment.dealt().max(1) * 10).min(experiment.plan().decks);
    10_u64.pow((soon_dealt / GROWTH_SHOWN).max(1).ilog10())
}

/// After this many decks, the measured share will lie within three standard deviations.
fn likely_shares(exact: f64, decks: u64) -> Span {
    let decks = decks as f64;
    let spread = (3.0 * (exact * (1.0 - exact) / decks).sqrt()).max(6.0 / decks);
    Span::new((exact - spread).max(0.0), (exact + spread).min(1.0))
}

fn level_marker(text: AttrValue, y: f64, plot: Plot) -> Html {
    let label_y = if y < plot.top + 40.0 {
        y + 14.0
    } else {
        y - 14.0
    };
    html! {
        <>
            {shape("chart-marker", line([Point::new(plot.left, y), Point::new(plot.right, y)]))}
            {label("chart-note is-before", Point::new(plot.right - 10.0, label_y), text)}
        </>
    }
}

fn brief_count(decks: u64) -> Message {
    match decks {
        1_000_000.. => message!("brief-millions", count = (decks / 1_000_000) as usize),
        1000.. => message!("brief-thousands", count = (decks / 1000) as usize),
        _ => count(decks),
    }
}

fn table(words: Words, experiment: &Experiment) -> NumberTable {
    let row = |tally: Tally| {
        let measured = tally.all_targets();
        [
            count(tally.decks),
            measured_share(measured),
            interval(measured),
        ]
        .map(|cell| words.say(cell))
        .to_vec()
    };
    NumberTable {
        heading: vec![
            say!(words, "axis-decks"),
            say!(words, "every-target"),
            say!(words, "interval-title"),
        ],
        rows: experiment.history().map(row).collect(),
        ..NumberTable::default()
    }
}
