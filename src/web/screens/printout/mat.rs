//! Named places for real cards, at their true size.

use super::page::PrintoutPage;
use crate::activity::Arrival;
use crate::formats::link::{MAT_SIZES, MatRoute};
use crate::formats::stored::Stored;
use crate::text::{Message, message};
use crate::trick::{Card, FULL_PACK, Pack};
use crate::web::board::CardNames;
use crate::web::screens::{Context, Screen, ScreenProps};
use crate::web::ui::{NumberField, say, use_words};
use yew::prelude::*;

/// Two lines of four poker cards fit both A4 and Letter, on their sides. Upright paper gets fewer.
const PLACES_TO_A_SHEET: usize = 8;

#[derive(Clone, PartialEq)]
pub struct MatScreen {
    cards: usize,
}

pub struct SetCards(usize);

impl Screen for MatScreen {
    type Route = MatRoute;
    type Action = SetCards;
    type View = MatView;

    const HAS_TAB: bool = false;

    fn title() -> Message {
        message!("mat")
    }

    fn restore(_: &Stored, _: u64) -> Self {
        Self { cards: FULL_PACK }
    }

    fn open(&mut self, route: MatRoute, _: Arrival, _: &mut Context) {
        self.cards = route.cards;
    }

    fn route(&self) -> MatRoute {
        MatRoute { cards: self.cards }
    }

    fn apply(&mut self, SetCards(cards): SetCards, _: &mut Context) {
        self.cards = cards;
    }
}

#[component]
pub fn MatView(props: &ScreenProps<MatScreen>) -> Html {
    let words = use_words();
    let names = CardNames {
        words,
        pack: Some(Pack::FULL),
    };
    let cards: Vec<Card> = Card::all(props.screen.cards).collect();
    let setting = html! {
        <NumberField<usize>
            label={say!(words, "setting-cards")} value={cards.len()} range={MAT_SIZES}
            on_change={props.on_action.reform(SetCards)}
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
