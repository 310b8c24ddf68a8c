//! The picker lays out every card in order, for one to be named as the target.

use crate::activity::table::TableAction;
use crate::trick::Card;
use crate::web::board::{PlayingCard, use_card_names};
use crate::web::browser::elements::{count_in_first_line, focus, is_shortcut};
use crate::web::ui::{Button, Dialog, Icon, say, use_words};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub cards: usize,
    /// A hunter has turned these cards up already.
    pub spent: Vec<Card>,
    pub on_play: Callback<TableAction>,
    pub on_close: Callback<()>,
}

#[component]
pub fn TargetPicker(props: &Props) -> Html {
    let Props {
        on_play, on_close, ..
    } = props;
    let cards = props.cards;
    let words = use_words();
    let names = use_card_names();
    let grid = use_node_ref();
    // The cards are one stop for the Tab key, and the arrow keys move among them.
    let tab_stop = use_state_eq(|| 0);

    let button = |card: Card| {
        let is_spent = props.spent.contains(&card);
        let onclick = (!is_spent).then(|| on_play.reform(move |_| TableAction::ChooseTarget(card)));
        let onfocus = {
            let tab_stop = tab_stop.setter();
            move |_| tab_stop.set(card.value())
        };
        let onkeydown = {
            let grid = grid.clone();
            move |event| move_focus(&grid, card, &event)
        };
        html! {
            <button
                key={card.value()} type="button" aria-label={words.say(names.spoken(card))}
                aria-disabled={is_spent.then_some("true")} autofocus={card.value() == 0}
                tabindex={if card.value() == *tab_stop { "0" } else { "-1" }}
                {onclick} {onfocus} {onkeydown}
            >
                <PlayingCard card={Some(card)} />
            </button>
        }
    };
    html! {
        <Dialog title={say!(words, "name-a-card")} wide=true {on_close}>
            <p>{say!(words, "picker-why")}</p>
            <div ref={&grid} class="picker">{for Card::all(cards).map(button)}</div>
            <Button
                label={say!(words, "picker-random")} icon={Icon::Shuffle}
                on_press={on_play.reform(|()| TableAction::DrawTarget)}
            />
        </Dialog>
    }
}

/// The focus stays put at an edge.
fn move_focus(grid: &NodeRef, from: Card, event: &KeyboardEvent) {
    let columns = count_in_first_line(grid) as isize;
    let step = match event.key().as_str() {
        _ if is_shortcut(event) => return,
        "ArrowLeft" => -1,
        "ArrowRight" => 1,
        "ArrowUp" => -columns,
        "ArrowDown" => columns,
        _ => return,
    };
    event.prevent_default();
    if let Some(index) = from.value().checked_add_signed(step) {
        focus(grid, &format!("button:nth-child({})", index + 1));
    }
}
