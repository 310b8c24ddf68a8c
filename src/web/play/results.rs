//! The score, and each round's play beside the solver's.

use super::stars::stars;
use crate::text::challenge::{difference, heading, summary};
use crate::text::{Message, message};
use crate::trick::challenge::{Attempt, Kind, Report, Score, Showing};
use crate::trick::formats::link::{Link, Route};
use crate::trick::{Frame, Viewer};
use crate::web::components::{Board, Choice, sentence};
use crate::web::words::{Words, say, use_words};
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub attempt: Rc<Attempt>,
    pub score: Score,
}

#[component]
pub fn Results(&Props { ref attempt, score }: &Props) -> Html {
    let words = use_words();
    let reports = use_memo(attempt.clone(), |attempt| attempt.reports());
    let chosen = use_state(|| None);
    let round = chosen.filter(|&round| round < reports.len()).unwrap_or_else(|| most_telling(&reports));
    let (level, report, won) = (attempt.level(), &reports[round], score.stars > 0);

    let link = |label: AttrValue, href: String, primary: bool| {
        html! {
            <a class={classes!("button", primary.then_some("button-primary"))} {href}>{label}</a>
        }
    };
    // In a sabotage the solver is the victim, so the other side is the best that a saboteur could do.
    let other_side =
        if level.kind == Kind::Stump { say!(words, "results-best") } else { say!(words, "results-solvers") };
    let next = level.next().filter(|_| won);
    let option = |(index, report): (usize, &Report)| match report.won {
        true => say!(words, "results-round-won", round = index + 1),
        false => say!(words, "results-round-lost", round = index + 1),
    };
    html! {
        <main class="page">
            <div class="panel score" data-outcome={if won { "won" } else { "lost" }}>
                {stars(words, score.stars)}
                <div role="status">
                    <h2>{words.say(heading(attempt, score))}</h2>
                    <p>{words.say_all(&summary(attempt, score))}</p>
                </div>
                <div class="button-row">
                    {next.map(|next| link(say!(words, "next-level"), Link::fragment_for(next), true))}
                    {link(say!(words, "play-again"), Link::fragment_for(level), next.is_none())}
                    {link(say!(words, "all-challenges"), Link::from(Route::Play(None)).fragment(), false)}
                </div>
            </div>
            <div class="difference">
                <Choice
                    label={say!(words, "results-round")} value={round} on_change={move |round| chosen.set(Some(round))}
                    options={reports.iter().enumerate().map(option).collect::<Vec<_>>()}
                />
                <p aria-live="polite">{sentence(words, &difference(report))}</p>
            </div>
            <div class="comparison">
                {side(words, say!(words, "results-yours"), round, &report.yours)}
                {side(words, other_side, round, &report.solvers)}
            </div>
        </main>
    }
}

/// The first round lost, or else the one furthest from perfect, or furthest ahead of the solver, or the longest.
fn most_telling(reports: &[Report]) -> usize {
    let interest =
        |&Report { cost, par, perfect, .. }: &Report| (cost.saturating_sub(perfect), par.saturating_sub(cost), par);
    let furthest = || (0..reports.len()).max_by_key(|&round| interest(&reports[round]));
    reports.iter().position(|report| !report.won).or_else(furthest).unwrap_or(0)
}

fn side(words: Words, heading: AttrValue, round: usize, Showing { game, step }: &Showing) -> Html {
    let frame = Rc::new(Frame::new(game, *step, Viewer::Student));
    let moves: Vec<Message> = if frame.target.is_some() {
        vec![message!("results-flips", count = frame.seen.len(), flips = &frame.seen[..])]
    } else if frame.swaps_used == 0 {
        vec![message!("results-no-swaps")]
    } else {
        game.swaps_through(*step).map(|(a, b)| message!("results-swap", a, b)).collect()
    };
    let replay = Link::replay(game.clone());
    html! {
        <section aria-label={&heading}>
            <header>
                <h3>{heading}</h3>
                <a href={replay.fragment()}>{say!(words, "results-replay")}</a>
            </header>
            <p>{for moves.iter().map(|message| sentence(words, message))}</p>
            <div class="comparison-board">
                <Board key={round} {frame} rings=true still=true rings_first=true counters=false />
            </div>
        </section>
    }
}
