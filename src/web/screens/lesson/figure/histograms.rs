//! The histograms show how many prisoners succeed in each room, over hundreds of shuffles.

use super::steps::use_steps;
use crate::trick::odds::{Histogram, PRISONERS, Prison};
use crate::web::screens::lesson::slide::{FigureState, SHUFFLES};
use crate::web::ui::{Words, say, use_words};
use yew::prelude::*;

const STEPS: usize = 100;
const MILLISECONDS_TO_A_STEP: u32 = 60;
/// Such a bar can be seen from afar. The number divides 50 and 100, so "all" has a bar to itself.
const COUNTS_TO_A_BAR: usize = 2;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub seed: u64,
    pub run: FigureState,
    pub on_end: Callback<()>,
}

#[component]
pub fn Histograms(Props { seed, run, on_end }: &Props) -> Html {
    let words = use_words();
    let successes = use_memo(*seed, |&seed| {
        let prisons = (0..SHUFFLES as u64).map(|shuffle| Prison::new(seed, shuffle));
        prisons
            .map(|prison| (prison.guessers.found(), prison.followers.found()))
            .unzip::<_, _, Vec<_>, Vec<_>>()
    });
    let (guessers, followers) = &*successes;
    let (step, _) = use_steps(*run, STEPS, MILLISECONDS_TO_A_STEP, on_end.clone());
    // The count grows slowly at first, so that single shuffles can be seen to land.
    let shuffles = (SHUFFLES * step * step).div_ceil(STEPS * STEPS);
    // Both charts have one scale, fixed from the start, so that bars only grow.
    let final_bars = [guessers, followers].map(|successes| bars(&Histogram::of(successes)));
    let tallest = final_bars.into_iter().flatten().max().unwrap_or(1);
    let chart = |name, successes: &[usize]| chart(words, name, &successes[..shuffles], tallest);
    html! {
        <div class="figure-pair histograms">
            {chart(say!(words, "prisoners-guessers"), guessers)}
            {chart(say!(words, "prisoners-followers"), followers)}
            <p class="figure-clock">{say!(words, "prisoners-axis", shuffles)}</p>
        </div>
    }
}

fn bars(histogram: &Histogram) -> Vec<usize> {
    let groups = histogram.shuffles().chunks(COUNTS_TO_A_BAR);
    groups.map(|group| group.iter().sum()).collect()
}

fn chart(words: Words, name: AttrValue, successes: &[usize], tallest: usize) -> Html {
    let histogram = Histogram::of(successes);
    let bar = |shuffles: usize| html!(<span style={format!("height:{:.1}%", 100.0 * shuffles as f64 / tallest as f64)} />);
    html! {
        <section class="histogram" aria-label={&name}>
            <h3>{name}</h3>
            <p class="histogram-free">
                <b>{histogram.times_free()}</b>{" "}{say!(words, "prisoners-times-free", times = histogram.times_free())}
            </p>
            if let Some((fewest, most)) = histogram.range_of_losses() {
                <p class="visually-hidden">{say!(words, "prisoners-losses", fewest, most)}</p>
            }
            <div class="histogram-bars">{for bars(&histogram).into_iter().map(bar)}</div>
            <div class="histogram-axis" aria-hidden="true">
                for found in [0, PRISONERS / 2, PRISONERS] {
                    <span>{found}</span>
                }
            </div>
        </section>
    }
}
