use super::{PlayingCard, use_card_names};
use crate::trick::{Card, Frame, Phase};
use crate::web::ui::{say, use_words};
use std::rc::Rc;
use yew::prelude::*;

/// A larger allowance is drawn as one bar.
const MOST_PIPS: usize = 20;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub frame: Rc<Frame>,
}

#[component]
pub fn Scoreboard(Props { frame }: &Props) -> Html {
    let words = use_words();
    let has_begun = frame.step() > 0 || frame.waiting_for().is_some();
    html! {
        <dl class="scoreboard">
            if let Some(card) = frame.target() {
                <div class="score-target">
                    <dt>{say!(words, "score-target")}</dt>
                    // A new key restarts the card's animation.
                    <Target key={card.value()} {card} />
                </div>
            }
            if frame.phase() >= Phase::TurnOver {
                <div class="score-count score-flips">
                    <dt>{say!(words, "score-flips")}</dt>
                    <Counter left={frame.flips_left()} allowed={frame.rules().flips()} />
                </div>
            } else if has_begun && frame.rules().swaps() > 0 {
                <div class="score-count score-swaps">
                    <dt>{say!(words, "score-swaps")}</dt>
                    <Counter left={frame.swaps_left()} allowed={frame.rules().swaps()} />
                </div>
            }
        </dl>
    }
}

#[derive(PartialEq, Properties)]
struct TargetProps {
    card: Card,
}

#[component]
fn Target(&TargetProps { card }: &TargetProps) -> Html {
    let words = use_words();
    let names = use_card_names();
    html! {
        <dd>
            <span class="score-place" role="img" aria-label={words.say(names.spoken(card))}>
                <PlayingCard card={Some(card)} />
            </span>
        </dd>
    }
}

#[derive(PartialEq, Properties)]
struct CounterProps {
    left: usize,
    allowed: usize,
}

#[component]
fn Counter(&CounterProps { left, allowed }: &CounterProps) -> Html {
    let words = use_words();
    let pips = if allowed <= MOST_PIPS { allowed } else { 1 };
    html! {
        <dd>
            <b>{left}</b>
            <small>{say!(words, "score-of", allowed)}</small>
            <span class="meter" style={format!("--left:{left};--allowed:{allowed};--pips:{pips}")} />
        </dd>
    }
}
