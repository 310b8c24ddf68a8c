//! Two charts slice the map: the chance against T, and the length of the longest cycle.

use super::chart::{Axis, Plot, dot, label, line, rectangle, shape, use_chart_width};
use super::numbers::{NumberTable, Numbers, on_demand};
use super::runner::use_measured_curve;
use super::scale::{Scale, Span};
use crate::activity::table::ROW_SIZES;
use crate::formats::csv;
use crate::text::odds::{chance, count, decks_won};
use crate::trick::Rules;
use crate::trick::odds::{MeasuredCurve, OddsMap};
use crate::web::ui::{Point, Words, say, use_words};
use std::rc::Rc;
use yew::prelude::*;

const HEIGHT: f64 = 260.0;
const TICK_GAP: f64 = 44.0;

#[derive(PartialEq, Properties)]
pub struct ChanceByFlipsProps {
    pub map: Rc<OddsMap>,
    pub rules: Rules,
    pub seed: u64,
    /// While the experiment runs, it has the processor to itself.
    pub is_busy: bool,
}

#[component]
pub fn ChanceByFlips(props: &ChanceByFlipsProps) -> Html {
    let &ChanceByFlipsProps {
        ref map,
        rules,
        seed,
        is_busy,
    } = props;
    let words = use_words();
    let (probe, width) = use_chart_width();
    let measured = use_measured_curve(rules, seed, is_busy);
    let swaps = rules.swaps();
    let both = (map.clone(), measured.clone());
    let make_table = on_demand(&both, move |(map, measured)| {
        chance_table(words, map, measured, rules)
    });
    let make_csv = on_demand(&both, move |(map, measured)| {
        csv::curves(map, swaps, measured)
    });
    html! {
        <figure>
            <figcaption>
                <h3>{say!(words, "curve-title", swaps)}</h3>
                <p>{say!(words, "curve-why", swaps, sure = rules.cards().div_ceil(swaps + 1))}</p>
            </figcaption>
            <div class="chart">
                {probe}
                {chance_chart(words, map, &measured, rules, Plot::new(width, HEIGHT))}
            </div>
            if !ROW_SIZES.contains(&rules.cards()) {
                <p class="aside">{say!(words, "measured-too-many", most = *ROW_SIZES.end())}</p>
            } else if measured.decks() > 0 {
                <p class="measured-note">
                    {say!(words, "measured-note", decks = count(measured.decks()))}
                </p>
            }
            <Numbers name="odds-by-flips" {make_table} {make_csv} />
        </figure>
    }
}

fn chance_chart(
    words: Words,
    map: &OddsMap,
    measured: &MeasuredCurve,
    rules: Rules,
    plot: Plot,
) -> Html {
    let swaps = rules.swaps();
    let flips = rules.flips();
    let x = Scale::linear(Span::of_bands(1..=rules.cards()), plot.rightwards());
    let y = Scale::linear(Span::new(0.0, 1.0), plot.upwards());
    let point = |flips: usize, share| Point::new(x.at(flips as f64), y.at(share));
    let exact_point = |swaps, flips| point(flips, map.chance(swaps, flips).share());
    let exact_curve = |swaps| line((1..=rules.cards()).map(|flips| exact_point(swaps, flips)));
    let measured_points = || {
        measured
            .points()
            .map(|(flips, tally)| point(flips, tally.all_targets().share))
    };
    let square =
        |centre: Point| rectangle(centre - Point::new(3.0, 3.0), centre + Point::new(3.0, 3.0));
    let marks = html! {
        <>
            if swaps > 0 {
                {shape("chart-reference", exact_curve(0))}
            }
            {shape("chart-line", exact_curve(swaps))}
            {shape("chart-measured", line(measured_points()))}
            {shape("chart-measured-points", measured_points().map(square).collect())}
            {flips_marker(words, flips, x.at(flips as f64), plot)}
            {shape("chart-dot", dot(exact_point(swaps, flips)))}
        </>
    };
    let x_axis = Axis::of_counts(say!(words, "axis-flips"), &x, &x.even_ticks(TICK_GAP));
    let y_axis = Axis::of_shares(words, say!(words, "every-target"), &y);
    plot.draw(say!(words, "curve-title", swaps), x_axis, y_axis, marks)
}

fn chance_table(
    words: Words,
    map: &OddsMap,
    measured: &MeasuredCurve,
    rules: Rules,
) -> NumberTable {
    let row = |flips: usize| {
        let exact = words.say(chance(map.chance(rules.swaps(), flips)));
        let counted = measured
            .tally_at(flips)
            .map(|tally| words.say(decks_won(tally)));
        vec![flips.to_string().into(), exact, counted.unwrap_or_default()]
    };
    NumberTable {
        caption: None,
        chosen: Some((rules.flips() - 1, 1)),
        heading: vec![
            say!(words, "axis-flips"),
            say!(words, "every-target"),
            say!(words, "measured-column"),
        ],
        rows: (1..=map.cards()).map(row).collect(),
    }
}

#[derive(PartialEq, Properties)]
pub struct LongestCycleProps {
    pub map: Rc<OddsMap>,
    pub flips: usize,
}

#[component]
pub fn LongestCycle(&LongestCycleProps { ref map, flips }: &LongestCycleProps) -> Html {
    let words = use_words();
    let (probe, width) = use_chart_width();
    let plot = Plot::new(width, HEIGHT).with_labels_of(6);
    let make_table = on_demand(map, move |map| longest_cycle_table(words, map, flips));
    let make_csv = on_demand(map, |map| csv::longest_cycles(map));
    html! {
        <figure>
            <figcaption>
                <h3>{say!(words, "longest-title")}</h3>
                <p>{say!(words, "longest-why", chance = chance(map.chance(0, flips)))}</p>
            </figcaption>
            <div class="chart">{probe}{longest_cycle_chart(words, map, flips, plot)}</div>
            <Numbers name="longest-cycle" {make_table} {make_csv} />
        </figure>
    }
}

fn longest_cycle_chart(words: Words, map: &OddsMap, flips: usize, plot: Plot) -> Html {
    let cards = map.cards();
    let share = |length| map.longest_cycle(length).share();
    let tallest = (1..=cards).map(share).fold(0.0, f64::max);
    let x = Scale::linear(Span::of_bands(1..=cards), plot.rightwards());
    let y = Scale::linear(Span::new(0.0, (tallest * 1.15).min(1.0)), plot.upwards());
    // Very many bars are too thin for gaps between them.
    let half_width = if cards <= 100 { 0.36 } else { 0.5 };
    let bar = |length: usize| {
        rectangle(
            Point::new(x.at(length as f64 - half_width), y.at(0.0)),
            Point::new(x.at(length as f64 + half_width), y.at(share(length))),
        )
    };
    let marks = html! {
        <>
            {shape("chart-bars", (1..=flips).map(bar).collect())}
            {shape("chart-bars is-too-long", (flips + 1..=cards).map(bar).collect())}
            {flips_marker(words, flips, x.at(flips as f64 + 0.5), plot)}
        </>
    };
    let x_axis = Axis::of_counts(say!(words, "axis-longest"), &x, &x.even_ticks(TICK_GAP));
    let y_axis = Axis::of_shares(words, say!(words, "axis-decks-share"), &y);
    plot.draw(say!(words, "longest-title"), x_axis, y_axis, marks)
}

fn longest_cycle_table(words: Words, map: &OddsMap, flips: usize) -> NumberTable {
    let row = |length: usize| {
        vec![
            length.to_string().into(),
            words.say(chance(map.longest_cycle(length))),
        ]
    };
    NumberTable {
        caption: None,
        chosen: Some((flips - 1, 1)),
        heading: vec![say!(words, "axis-longest"), say!(words, "axis-decks-share")],
        rows: (1..=map.cards()).map(row).collect(),
    }
}

fn flips_marker(words: Words, flips: usize, x: f64, plot: Plot) -> Html {
    let text = say!(words, "mark-flips", flips);
    let marker = line([Point::new(x, plot.bottom), Point::new(x, plot.top - 12.0)]);
    html! {
        <>
            {shape("chart-marker", marker)}
            if x > plot.left.midpoint(plot.right) {
                {label("chart-note is-before", Point::new(x - 6.0, plot.top - 10.0), text)}
            } else {
                {label("chart-note", Point::new(x + 6.0, plot.top - 10.0), text)}
            }
        </>
    }
}
