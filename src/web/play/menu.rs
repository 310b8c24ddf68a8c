//! The challenges and their levels. Every level is a link.

use super::records::Records;
use super::stars::stars;
use crate::text::challenge::{feature, goal, title};
use crate::trick::challenge::{Attempt, Kind, Level};
use crate::trick::formats::link::{Link, Route};
use crate::web::components::Icon;
use crate::web::words::{say, use_words};
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub records: Records,
    pub unfinished: Option<Rc<Attempt>>,
}

#[component]
pub fn Menu(Props { records, unfinished }: &Props) -> Html {
    let words = use_words();
    let level_link = |level: Level| {
        let (outline, best) = (level.outline(), records.best(level));
        html! {
            <li>
                <a href={Link::fragment_for(level)}>
                    <b>{level.index + 1}</b>
                    <span class="level-outline">
                        {say!(words, "level-cards", cards = outline.cards)}
                        <small>{words.say(feature(outline))}</small>
                    </span>
                    if let Some(best) = best.filter(|best| best.hints > 0) {
                        <small>{say!(words, "level-hints", hints = best.hints)}</small>
                    }
                    {stars(words, best.map_or(0, |best| best.stars))}
                </a>
            </li>
        }
    };
    let challenge = |&(_, kind): &(&str, Kind)| {
        html! {
            <section class="panel challenge" aria-label={words.say(title(kind))}>
                {emblem(kind)}
                <h3>{words.say(title(kind))}</h3>
                <p>{words.say(goal(Level { kind, index: 0 }))}</p>
                <ol>{for Level::all(kind).map(level_link)}</ol>
            </section>
        }
    };
    let resume = |attempt: &Rc<Attempt>| {
        let level = attempt.level();
        html! {
            <a class="button button-primary" href={Link::from(Route::Play(Some(attempt.clone()))).fragment()}>
                {Icon::Play.view()}
                {say!(words, "continue", title = title(level.kind), level = level.index + 1)}
            </a>
        }
    };
    html! {
        <main class="page">
            <div class="page-heading">
                <h2>{say!(words, "menu-title")}</h2>
                {unfinished.as_ref().map(resume)}
            </div>
            <p>{say!(words, "menu-premise")}</p>
            <div class="challenges">{for Kind::NAMES.iter().map(challenge)}</div>
            <p class="aside">{say!(words, "menu-stars")}</p>
        </main>
    }
}

/// A picture of what one does in a challenge: turn up a card, cut a ring, join two.
fn emblem(kind: Kind) -> Html {
    const CARD: &str = "h22q4 0 4 4v34q0 4-4 4h-22q-4 0-4-4v-34q0-4 4-4z";
    let (plain, accent) = match kind {
        Kind::Find => (
            format!("M21 11{CARD}M59 11{CARD}M135 11{CARD}M173 11{CARD}"),
            format!("M97 7{CARD}M102 22a6 6 0 1 1 8 6q-2 1-2 4m0 6v.1"),
        ),
        Kind::Swaps => (
            "M102 27C88 2 56 6 56 32s32 30 46 5M114 27c14-25 46-21 46 5s-32 30-46 5".into(),
            "M108 6v8m0 7v22m0 7v8".into(),
        ),
        Kind::Stump => (
            "M72 10a22 22 0 1 0 .1 0M150 16a16 16 0 1 0 .1 0".into(),
            "M101 25h26m-5-5 5 5-5 5M127 40h-26m5-5-5 5 5 5".into(),
        ),
    };
    html!(<svg class="emblem" viewBox="0 0 216 64" aria-hidden="true"><path d={plain} /><path d={accent} /></svg>)
}
