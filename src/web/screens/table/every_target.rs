//! This dialog shows the solver's hunt for every card of the deck, before and after the swaps.

use crate::activity::table::TableAction;
use crate::trick::{Card, Game};
use crate::web::board::{CardChip, use_card_names};
use crate::web::ui::{Dialog, Icon, say, use_words};
use std::rc::Rc;
use yew::prelude::*;

/// Each target that was found has the number of flips that it took.
type Hunts = Vec<Option<usize>>;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Rc<Game>,
    pub on_play: Callback<TableAction>,
    pub on_close: Callback<()>,
}

#[component]
pub fn EveryTarget(
    Props {
        game,
        on_play,
        on_close,
    }: &Props,
) -> Html {
    let words = use_words();
    let before = use_memo(game.clone(), |game| game.hunt_every_target(0));
    let after = use_memo(game.clone(), |game| {
        game.hunt_every_target(game.last_step())
    });
    let rules = game.setup().rules();
    let cards = rules.cards();
    let swaps = game.swap_count();
    let found = |hunts: &Hunts| hunts.iter().flatten().count();
    html! {
        <Dialog title={say!(words, "every-title")} wide=true {on_close}>
            <p>{say!(words, "every-why", flips = rules.flips())}</p>
            if swaps > 0 {
                <HuntGrid
                    title={say!(words, "every-before", found = found(&before), cards)}
                    hunts={before.clone()}
                />
            }
            <HuntGrid
                title={say!(words, "every-after", swaps, found = found(&after), cards)}
                hunts={after.clone()} on_pick={on_play.reform(TableAction::ChooseTarget)}
            />
        </Dialog>
    }
}

#[derive(PartialEq, Properties)]
struct HuntGridProps {
    title: AttrValue,
    hunts: Rc<Hunts>,
    #[prop_or_default]
    on_pick: Option<Callback<Card>>,
}

#[component]
fn HuntGrid(
    HuntGridProps {
        title,
        hunts,
        on_pick,
    }: &HuntGridProps,
) -> Html {
    let words = use_words();
    let names = use_card_names();
    let tile = |(card, &flips): (Card, &Option<usize>)| {
        let label = match flips {
            Some(flips) => say!(words, "every-found", card = names.spoken(card), flips),
            None => say!(words, "every-missed", card = names.spoken(card)),
        };
        html! {
            <button
                type="button" class={if flips.is_some() { "is-good" } else { "is-bad" }}
                disabled={on_pick.is_none()} aria-label={&label} title={label}
                onclick={on_pick.as_ref().map(|on_pick| on_pick.reform(move |_| card))}
            >
                <CardChip {card} />
                <small>{flips.map_or_else(|| Icon::Close.view(), Html::from)}</small>
            </button>
        }
    };
    html! {
        <section class="every-target" aria-label={title}>
            <h3>{title}</h3>
            <div>{for Card::all(hunts.len()).zip(hunts.iter()).map(tile)}</div>
        </section>
    }
}
