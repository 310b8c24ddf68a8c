//! The estimate closing in on the exact chance.

use super::axes::{Axis, Plot, dot, label, line, shape};
use super::numbers::{Numbers, Sheet, on_demand};
use crate::text::message;
use crate::text::odds::{chance, count, estimate, exact_beside};
use crate::trick::formats::csv;
use crate::trick::odds::{Chance, Estimate, Experiment, Tally};
use crate::web::browser::use_space;
use crate::web::geometry::{Point, Scale};
use crate::web::words::{say, use_words};
use std::rc::Rc;
use yew::prelude::*;

/// The chart shows the last this-many-fold growth in decks. Any more, and the end would be a hairline.
const GROWTH_SHOWN: u64 = 1000;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub experiment: Rc<Experiment>,
    pub exact: Chance,
}

#[component]
pub fn Convergence(&Props { ref experiment, exact }: &Props) -> Html {
    let words = use_words();
    let (probe, space) = use_space();
    let (planned, share) = (experiment.plan().decks, exact.share());
    let first = (planned.min(experiment.dealt().max(1) * 10) / GROWTH_SHOWN).max(1);
    let first = 10_u64.pow(first.ilog10());
    let reach = (3.0 * (share * (1.0 - share) / first as f64).sqrt()).max(6.0 / first as f64);

    let plot =
        Plot::new(space.map_or(320.0, |space| space.width), 320.0).with_labels_of(5 + first.ilog10() as usize * 2 / 3);
    let x = Scale::logarithmic((first as f64, planned as f64), plot.across(), 0.0);
    let y = Scale::linear(((share - reach).max(0.0), (share + reach).min(1.0)), plot.upwards());
    let history: Vec<Tally> = experiment.history().filter(|tally| tally.decks >= first).collect();
    let points = |part: fn(Estimate) -> f64| -> Vec<Point> {
        history.iter().map(|tally| Point::new(x.at(tally.decks as f64), y.at(part(tally.all_targets())))).collect()
    };
    let (measured, (left, right)) = (points(|estimate| estimate.share), plot.across());
    let band = points(|estimate| estimate.high).into_iter().chain(points(|estimate| estimate.low).into_iter().rev());
    let exact_text = history.last().map_or_else(|| chance(exact), |last| exact_beside(Some(exact), last.all_targets()));
    let level = y.at(share);
    let note = Point::new(right - 10.0, if level < plot.upwards().1 + 40.0 { level + 14.0 } else { level - 14.0 });
    let marks = html! {
        <>
            <g class="chart-reveal">
                {shape("chart-band", line(band))}
                {shape("chart-line", line(measured.iter().copied()))}
                {shape("chart-dot", measured.last().copied().map(dot).unwrap_or_default())}
            </g>
            {shape("chart-marker", line([Point::new(left, level), Point::new(right, level)]))}
            {label("chart-note is-before", note, say!(words, "mark-exact", chance = exact_text))}
        </>
    };

    let brief = |decks: u64| match decks {
        1_000_000.. => message!("brief-millions", count = (decks / 1_000_000) as usize),
        1000.. => message!("brief-thousands", count = (decks / 1000) as usize),
        _ => count(decks),
    };
    let powers = std::iter::successors(Some(first), |decks| Some(decks * 10)).take_while(|&decks| decks <= planned);
    let ticks = powers.map(|decks| (x.at(decks as f64), words.say(brief(decks)))).collect();
    let axes =
        (Axis { title: say!(words, "axis-decks"), ticks }, Axis::of_shares(words, say!(words, "every-target"), &y));
    let sheet = on_demand(experiment, move |experiment| {
        let row = |tally: Tally| {
            let (share, interval) = estimate(tally.all_targets());
            [count(tally.decks), share, interval].map(|cell| words.say(cell)).to_vec()
        };
        let heading = vec![say!(words, "axis-decks"), say!(words, "every-target"), say!(words, "interval-title")];
        Sheet { caption: None, chosen: None, heading, rows: experiment.history().map(row).collect() }
    });
    html! {
        <figure>
            <div class="chart">{probe}{plot.draw(say!(words, "convergence-why"), axes.0, axes.1, marks)}</div>
            <p class="aside">{say!(words, "convergence-why")}</p>
            <Numbers name="experiment" {sheet} csv={on_demand(experiment, csv::experiment)} />
        </figure>
    }
}
