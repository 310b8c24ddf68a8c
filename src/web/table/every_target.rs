//! The solver's hunt for every card of this deck, before and after the swaps.

use super::TableAction;
use crate::trick::{Card, Game};
use crate::web::components::{Dialog, Icon, card_chip};
use crate::web::words::{say, use_words};
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Rc<Game>,
    pub on_action: Callback<TableAction>,
    pub on_close: Callback<()>,
}

#[component]
pub fn EveryTarget(Props { game, on_action, on_close }: &Props) -> Html {
    let words = use_words();
    let hunts = use_memo(game.clone(), |game| [0, game.last_step()].map(|step| game.hunt_every_target(step)));
    let (cards, swaps) = (game.setup().rules().cards(), game.swaps_through(game.last_step()).count());
    let watch = {
        let on_close = on_close.clone();
        on_action.reform(move |card| {
            on_close.emit(());
            TableAction::ChooseTarget(card)
        })
    };
    let tile = |(card, &flips): (Card, &Option<usize>), is_button: bool| {
        let label = match flips {
            Some(flips) => say!(words, "every-found", card = words.name(card), flips),
            None => say!(words, "every-missed", card = words.name(card)),
        };
        html! {
            <button
                type="button" class={if flips.is_some() { "is-good" } else { "is-bad" }} disabled={!is_button}
                aria-label={&label} title={label} onclick={watch.reform(move |_| card)}
            >
                {card_chip(words, card)}
                <small>{flips.map_or_else(|| Icon::Close.view(), Html::from)}</small>
            </button>
        }
    };
    let grid = |title: AttrValue, hunts: &[Option<usize>], is_played: bool| {
        html! {
            <section class="every-target" aria-label={&title}>
                <h3>{title}</h3>
                <div>{for Card::all(cards).zip(hunts).map(|hunt| tile(hunt, is_played))}</div>
            </section>
        }
    };
    let [before, after] = &*hunts;
    let found = |hunts: &[Option<usize>]| hunts.iter().flatten().count();
    html! {
        <Dialog title={say!(words, "every-title")} wide=true {on_close}>
            <p>{say!(words, "every-why", flips = game.setup().rules().flips())}</p>
            if swaps > 0 {
                {grid(say!(words, "every-before", found = found(before), cards), before, false)}
            }
            {grid(say!(words, "every-after", swaps, found = found(after), cards), after, true)}
        </Dialog>
    }
}
