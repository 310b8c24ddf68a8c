//! The mat has a named place for each real card, at its true size.

use super::page::PrintoutPage;
use crate::formats::printout::MAT_SIZES;
use crate::trick::{Card, Pack};
use crate::web::board::CardNames;
use crate::web::ui::{NumberField, say, use_words};
use yew::prelude::*;

/// Two lines of four poker cards fit both A4 and Letter, on their sides. Upright paper gets fewer.
const PLACES_TO_A_SHEET: usize = 8;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub cards: usize,
    pub on_cards: Callback<usize>,
}

#[component]
pub fn MatView(props: &Props) -> Html {
    let words = use_words();
    let names = CardNames {
        words,
        pack: Some(Pack::FULL),
    };
    let cards: Vec<Card> = Card::all(props.cards).collect();
    let setting = html! {
        <NumberField<usize>
            label={say!(words, "setting-cards")} value={cards.len()} range={MAT_SIZES}
            on_change={&props.on_cards}
        />
    };
    let place = |&card: &Card| {
        html! {
            <li>
                <span>{say!(words, "mat-place", position = card.home())}</span>
                <b role="img" aria-label={words.say(names.spoken(card))}>{names.written(card)}</b>
            </li>
        }
    };
    html! {
        <PrintoutPage title={say!(words, "mat")} instructions={say!(words, "mat-how")} {setting}>
            for sheet in cards.chunks(PLACES_TO_A_SHEET) {
                <ol class="paper mat">{for sheet.iter().map(place)}</ol>
            }
        </PrintoutPage>
    }
}
