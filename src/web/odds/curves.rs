//! Two slices of the map: the chance against T, and how long the longest cycle is.

use super::axes::{Axis, Plot, dot, label, line, rectangle, shape};
use super::numbers::{Numbers, Sheet, on_demand};
use super::runner::use_signal_curve;
use crate::text::odds::{chance, count};
use crate::trick::formats::csv;
use crate::trick::odds::{OddsMap, SignalCurve, Tally};
use crate::trick::{ROW_SIZES, Rules};
use crate::web::browser::use_space;
use crate::web::geometry::{Point, Scale};
use crate::web::words::{Words, say, use_words};
use std::rc::Rc;
use yew::prelude::*;

const HEIGHT: f64 = 290.0;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub map: Rc<OddsMap>,
    pub rules: Rules,
    pub seed: u64,
    /// While the experiment runs, it has the processor to itself.
    pub is_busy: bool,
}

#[component]
pub fn Curves(&Props { ref map, rules, seed, is_busy }: &Props) -> Html {
    let words = use_words();
    // The two charts are as wide as each other.
    let (probe, space) = use_space();
    let plot = Plot::new(space.map_or(320.0, |space| space.width), HEIGHT);
    let (swaps, flips) = (rules.swaps(), rules.flips());
    let signal = use_signal_curve(rules, seed, is_busy);
    let both = Rc::new((map.clone(), signal.clone()));
    let by_flips_sheet = on_demand(&both, move |(map, signal)| {
        let won = |(_, tally): (Rules, Tally)| {
            say!(words, "experiment-decks-won", won = count(tally.decks_won), decks = count(tally.decks))
        };
        let measured = |flips| signal.measured().find(|(rules, _)| rules.flips() == flips).map(won).unwrap_or_default();
        let row =
            |flips: usize| vec![flips.to_string().into(), words.say(chance(map.chance(swaps, flips))), measured(flips)];
        let heading = vec![say!(words, "axis-flips"), say!(words, "every-target"), say!(words, "signal-column")];
        Sheet { caption: None, chosen: Some((flips - 1, 1)), heading, rows: (1..=map.cards()).map(row).collect() }
    });
    let longest_sheet = on_demand(map, move |map| {
        let row = |length: usize| vec![length.to_string().into(), words.say(chance(map.longest_cycle(length)))];
        let heading = vec![say!(words, "axis-longest"), say!(words, "axis-decks-share")];
        Sheet { caption: None, chosen: Some((flips - 1, 1)), heading, rows: (1..=map.cards()).map(row).collect() }
    });
    html! {
        <div class="odds-curves">
            <figure class="panel">
                <figcaption>
                    <h3>{say!(words, "curve-title", swaps)}</h3>
                    <p>{say!(words, "curve-why", swaps, sure = rules.cards().div_ceil(swaps + 1))}</p>
                </figcaption>
                <div class="chart">{probe}{by_flips(words, map, &signal, rules, plot)}</div>
                if rules.cards() > *ROW_SIZES.end() {
                    <p class="aside">{say!(words, "signal-too-many", most = *ROW_SIZES.end())}</p>
                } else if signal.decks() > 0 {
                    <p class="signal-note">{say!(words, "signal-measured", decks = count(signal.decks()))}</p>
                }
                <Numbers
                    name="odds-by-flips" sheet={by_flips_sheet}
                    csv={on_demand(&both, move |(map, signal)| csv::curves(map, swaps, signal))}
                />
            </figure>
            <figure class="panel">
                <figcaption>
                    <h3>{say!(words, "longest-title")}</h3>
                    <p>{say!(words, "longest-why", flips, chance = chance(map.chance(0, flips)))}</p>
                </figcaption>
                <div class="chart">{longest_cycle(words, map, flips, plot)}</div>
                <Numbers name="longest-cycle" sheet={longest_sheet} csv={on_demand(map, csv::longest_cycles)} />
            </figure>
        </div>
    }
}

fn by_flips(words: Words, map: &OddsMap, signal: &SignalCurve, rules: Rules, plot: Plot) -> Html {
    let (cards, swaps, flips) = (rules.cards(), rules.swaps(), rules.flips());
    let (x, y) = (Scale::linear((0.5, cards as f64 + 0.5), plot.across()), Scale::linear((0.0, 1.0), plot.upwards()));
    let point = |swaps, flips: usize| Point::new(x.at(flips as f64), y.at(map.chance(swaps, flips).share()));
    let curve = |swaps| line((1..=cards).map(|flips| point(swaps, flips)));
    let measured = || {
        signal.measured().map(|(rules, tally)| Point::new(x.at(rules.flips() as f64), y.at(tally.all_targets().share)))
    };
    let square = |centre: Point| rectangle(centre - Point::new(3.0, 3.0), centre + Point::new(3.0, 3.0));
    let marks = html! {
        <>
            if swaps > 0 {
                {shape("chart-reference", curve(0))}
            }
            {shape("chart-line", curve(swaps))}
            {shape("chart-measured", line(measured()))}
            {shape("chart-measured-points", measured().map(square).collect())}
            {limit_mark(words, flips, x.at(flips as f64), plot)}
            {shape("chart-dot", dot(point(swaps, flips)))}
        </>
    };
    let x = Axis::of_counts(say!(words, "axis-flips"), &x, &x.even_ticks(44.0, 1.0).0);
    plot.draw(say!(words, "curve-title", swaps), x, Axis::of_shares(words, say!(words, "every-target"), &y), marks)
}

fn longest_cycle(words: Words, map: &OddsMap, flips: usize, plot: Plot) -> Html {
    let share = |length| map.longest_cycle(length).share();
    let (cards, tallest) = (map.cards(), (1..=map.cards()).map(share).fold(0.0, f64::max));
    let plot = plot.with_labels_of(6);
    let x = Scale::linear((0.5, cards as f64 + 0.5), plot.across());
    let y = Scale::linear((0.0, (tallest * 1.15).min(1.0)), plot.upwards());
    let half = if cards <= 100 { 0.36 } else { 0.5 };
    let bar = |length: usize| {
        rectangle(
            Point::new(x.at(length as f64 - half), y.at(0.0)),
            Point::new(x.at(length as f64 + half), y.at(share(length))),
        )
    };
    let marks = html! {
        <>
            {shape("chart-bars", (1..=flips).map(bar).collect())}
            {shape("chart-bars is-too-long", (flips + 1..=cards).map(bar).collect())}
            {limit_mark(words, flips, x.at(flips as f64 + 0.5), plot)}
        </>
    };
    let x = Axis::of_counts(say!(words, "axis-longest"), &x, &x.even_ticks(44.0, 1.0).0);
    plot.draw(say!(words, "longest-title"), x, Axis::of_shares(words, say!(words, "axis-decks-share"), &y), marks)
}

fn limit_mark(words: Words, flips: usize, at: f64, plot: Plot) -> Html {
    let ((left, right), (bottom, top)) = (plot.across(), plot.upwards());
    let (class, shift) = if at > left.midpoint(right) { ("chart-note is-before", -6.0) } else { ("chart-note", 6.0) };
    html! {
        <>
            {shape("chart-marker", line([Point::new(at, bottom), Point::new(at, top - 12.0)]))}
            {label(class, Point::new(at + shift, top - 10.0), say!(words, "mark-flips", flips))}
        </>
    }
}
