//! A card, and the names of cards and positions. A value is bold on white; a position never is.

use super::icon;
use crate::trick::{Card, Position};
use crate::web::words::{Words, use_words};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// `None` shows the back.
    pub card: Option<Card>,
}

/// Fills a box that is `--card-x` wide.
#[component]
pub fn PlayingCard(props: &Props) -> Html {
    let words = use_words();
    let Some(card) = props.card else { return html!(<span class="card card-back" />) };
    match words.face(card) {
        None => html!(<span class="card card-front">{words.number(card)}</span>),
        Some(face) => html! {
            <span class={classes!("card", "card-front", "card-named", colour(words, card))}>
                <span>{face.rank()}</span>
                {icon::suit(face.suit())}
                <small>{words.number(card)}</small>
            </span>
        },
    }
}

/// A number, or a rank and a suit.
pub fn name(words: Words, card: Card) -> Html {
    match words.face(card) {
        None => words.number(card).into(),
        Some(face) => html!(<>{face.rank()}{icon::suit(face.suit())}</>),
    }
}

pub fn card_chip(words: Words, card: Card) -> Html {
    chip(words, card, classes!("chip-card", colour(words, card)))
}

pub fn position_chip(words: Words, position: Position) -> Html {
    chip(words, position.namesake(), classes!("chip-position"))
}

fn chip(words: Words, card: Card, class: Classes) -> Html {
    let spoken = words.face(card).map(|_| words.say(words.name(card)));
    let role = spoken.is_some().then_some("img");
    html!(<span class={classes!("chip", class)} {role} aria-label={spoken}>{name(words, card)}</span>)
}

fn colour(words: Words, card: Card) -> Option<&'static str> {
    words.face(card).filter(|face| face.suit().is_red()).map(|_| "is-red")
}
