//! Named places for real cards, at their true size.

use crate::trick::Card;
use crate::web::components::name;
use crate::web::words::{Words, say};
use yew::prelude::*;

/// Two lines of four poker cards fit both A4 and Letter.
const PLACES_TO_A_SHEET: usize = 8;

pub fn mat(words: Words, cards: usize) -> Html {
    let named = words.with_faces(true);
    let place = |card: Card| {
        html! {
            <li>
                <span>{say!(words, "mat-place", position = card.home())}</span>
                <b role="img" aria-label={words.say(named.name(card))}>{name(named, card)}</b>
            </li>
        }
    };
    let all: Vec<Card> = Card::all(cards).collect();
    all.chunks(PLACES_TO_A_SHEET)
        .map(|cards| html!(<ol class="paper mat">{for cards.iter().copied().map(place)}</ol>))
        .collect()
}
