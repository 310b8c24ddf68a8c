//! The target, the last card seen, and the swaps and flips that are left.

use super::PlayingCard;
use crate::trick::{Card, Frame};
use crate::web::words::{Words, say, use_words};
use std::rc::Rc;
use yew::prelude::*;

/// More than this many are drawn as a bar, not one by one.
const MOST_PIPS: usize = 26;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub frame: Rc<Frame>,
}

#[component]
pub fn Scoreboard(Props { frame }: &Props) -> Html {
    let words = use_words();
    let last = frame.seen.last().map(|&(_, card)| card);
    html! {
        <dl class="scoreboard">
            <div class="score-card score-target">
                <dt>{say!(words, "score-target")}</dt>
                {card_place(words, frame.target)}
            </div>
            <div class="score-card">
                <dt>{say!(words, "score-last")}</dt>
                {card_place(words, last)}
            </div>
            <div class="score-count score-swaps">
                <dt>{say!(words, "score-swaps")}</dt>
                {counter(words, frame.swaps_left(), frame.rules.swaps())}
            </div>
            <div class="score-count">
                <dt>{say!(words, "score-flips")}</dt>
                {counter(words, frame.flips_left(), frame.rules.flips())}
            </div>
        </dl>
    }
}

fn card_place(words: Words, card: Option<Card>) -> Html {
    let label = card.map_or_else(|| say!(words, "score-not-yet"), |card| words.say(words.name(card)));
    html! {
        <dd>
            <span class="score-place" role="img" aria-label={label}>
                if let Some(shown) = card {
                    <PlayingCard key={shown.value()} {card} />
                }
            </span>
        </dd>
    }
}

fn counter(words: Words, left: usize, allowed: usize) -> Html {
    let pips = if allowed <= MOST_PIPS { allowed } else { 1 };
    let style = format!("--left:{left};--allowed:{};--pips:{}", allowed.max(1), pips.max(1));
    html! {
        <dd>
            <b>{left}</b>
            <small>{say!(words, "score-of", allowed)}</small>
            <span class="meter" {style} />
        </dd>
    }
}
