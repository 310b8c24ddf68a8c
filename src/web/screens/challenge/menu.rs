//! This panel has a line for each practice challenge.

use super::Challenges;
use crate::activity::challenge::{CHALLENGES, Challenge, Level};
use crate::formats::link::Route;
use crate::formats::play::PlayRoute;
use crate::web::ui::{Stars, Words, say};
use yew::prelude::*;

pub fn challenge_menu(words: Words, challenges: &Challenges) -> Html {
    html! {
        <section class="panel practice" aria-labelledby="practice-title">
            <div class="page-heading">
                <h3 id="practice-title">{say!(words, "menu-practice")}</h3>
                if let Some(attempt) = challenges.attempts.latest() {
                    <a class="button" href={attempt.href()}>
                        {say!(
                            words, "continue",
                            title = (attempt.level.challenge.title)(), level = attempt.level.number(),
                        )}
                    </a>
                }
            </div>
            {for CHALLENGES.iter().map(|own| challenge(words, own, challenges))}
        </section>
    }
}

fn challenge(words: Words, challenge: &'static Challenge, challenges: &Challenges) -> Html {
    let title = words.say((challenge.title)());
    let is_shown = |&level: &Level| {
        level.is_listed()
            || challenges.records.best(level).is_some()
            || challenges.attempts.is_under_way(level)
    };
    html! {
        <section class="challenge" aria-label={&title}>
            <p><b>{title}</b>{" "}{words.say(challenge.levels[0].summary().goal)}</p>
            <ol>
                for level in challenge.levels().filter(is_shown) {
                    <li>{level_link(words, level, challenges)}</li>
                }
            </ol>
        </section>
    }
}

fn level_link(words: Words, level: Level, challenges: &Challenges) -> Html {
    let summary = level.rules().summary();
    let best = challenges.records.best(level);
    html! {
        <a href={PlayRoute::Level(level).href()}>
            {say!(words, "level-cards", cards = summary.cards)}
            if challenges.attempts.is_under_way(level) {
                <small>{say!(words, "level-under-way")}</small>
            } else {
                <small>{words.say(summary.feature)}</small>
            }
            <Stars stars={best.map_or(0, |best| best.stars)} />
        </a>
    }
}
