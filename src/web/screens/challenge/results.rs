//! The results have the score, and each round's play beside the solver's.

use crate::activity::challenge::{Attempt, PlayedSide, RoundReport, Score};
use crate::formats::link::Route;
use crate::formats::play::PlayRoute;
use crate::formats::table::replay_link;
use crate::text::Message;
use crate::text::challenge::{heading, moves, summary};
use crate::trick::Viewer;
use crate::web::board::{Board, BoardLayout, Sentences};
use crate::web::ui::{Choice, Stars, say, use_words};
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
    let level = attempt.level();
    let won = score.stars > 0;
    let next_level = if won { level.next() } else { None };
    let reports = use_memo(attempt.clone(), |attempt| attempt.reports());
    let chosen = use_state(|| None);
    let round = chosen
        .filter(|&round| round < reports.len())
        .unwrap_or_else(|| most_telling(&reports));
    let report = &reports[round];

    let link = |label: AttrValue, route: PlayRoute, is_primary: bool| {
        let class = classes!("button", is_primary.then_some("button-primary"));
        html!(<a {class} href={route.href()}>{label}</a>)
    };
    let round_option = |(index, report): (usize, &RoundReport)| {
        let round = index + 1;
        let name = if report.won {
            say!(words, "results-round-won", round)
        } else {
            say!(words, "results-round-lost", round)
        };
        (index, name)
    };
    html! {
        <main class="page">
            <div class="panel score" data-outcome={if won { "won" } else { "lost" }}>
                <Stars stars={score.stars} />
                <div role="status">
                    <h2>{words.say(heading(level, score))}</h2>
                    <p>{words.say_all(&summary(level, score))}</p>
                </div>
                <div class="button-row">
                    if let Some(next) = next_level {
                        {link(say!(words, "next-level"), PlayRoute::Level(next), true)}
                    }
                    {link(say!(words, "play-again"), PlayRoute::Level(level), next_level.is_none())}
                    {link(say!(words, "all-challenges"), PlayRoute::Menu, false)}
                </div>
            </div>
            <div class="difference">
                <Choice<usize>
                    label={say!(words, "results-round")} value={round}
                    options={reports.iter().enumerate().map(round_option).collect::<Vec<_>>()}
                    on_change={move |round| chosen.set(Some(round))}
                />
                <p aria-live="polite">
                    <Sentences messages={vec![Message::from(&report.difference)]} />
                </p>
            </div>
            <div class="comparison">
                <Side
                    heading={say!(words, "results-yours")} {round} play={report.yours.clone()}
                />
                <Side
                    heading={words.say(level.rules().summary().rival)} {round}
                    play={report.rivals.clone()}
                />
            </div>
        </main>
    }
}

/// The first lost round tells most, or else the one furthest from perfect, ahead, or longest.
fn most_telling(reports: &[RoundReport]) -> usize {
    let interest = |&round: &usize| {
        let RoundReport {
            cost, par, perfect, ..
        } = reports[round];
        (cost.saturating_sub(perfect), par.saturating_sub(cost), par)
    };
    let first_lost = reports.iter().position(|report| !report.won);
    first_lost
        .or_else(|| (0..reports.len()).max_by_key(interest))
        .unwrap_or(0)
}

#[derive(PartialEq, Properties)]
struct SideProps {
    heading: AttrValue,
    round: usize,
    play: PlayedSide,
}

#[component]
fn Side(
    SideProps {
        heading,
        round,
        play,
    }: &SideProps,
) -> Html {
    let words = use_words();
    let playback = &play.playback;
    let frame = Rc::new(playback.frame(Viewer::Student));
    html! {
        <section aria-label={heading}>
            <header>
                <h3>{heading}</h3>
                <a href={replay_link(playback.game()).to_string()}>{say!(words, "results-replay")}</a>
            </header>
            <p><Sentences messages={moves(play)} /></p>
            <div class="comparison-board">
                // The key keeps one round's cards from travelling to another's places.
                <Board key={*round} {frame} layout={BoardLayout::Figure} />
            </div>
        </section>
    }
}
