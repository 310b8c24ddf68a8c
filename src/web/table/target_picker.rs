//! Every card in order, to name one as the target.

use super::TableAction;
use crate::trick::Card;
use crate::web::components::{Button, Dialog, Icon, PlayingCard};
use crate::web::words::{say, use_words};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub cards: usize,
    pub on_action: Callback<TableAction>,
    pub on_close: Callback<()>,
}

#[component]
pub fn TargetPicker(Props { cards, on_action, on_close }: &Props) -> Html {
    let words = use_words();
    let choose = {
        let (on_action, on_close) = (on_action.clone(), on_close.clone());
        Callback::from(move |action| {
            on_action.emit(action);
            on_close.emit(());
        })
    };
    let option = |card: Card| {
        let onclick = choose.reform(move |_| TableAction::ChooseTarget(card));
        html! {
            <button key={card.value()} type="button" aria-label={words.say(words.name(card))} {onclick}>
                <PlayingCard card={Some(card)} />
            </button>
        }
    };
    html! {
        <Dialog title={say!(words, "name-a-card")} wide=true {on_close}>
            <p>{say!(words, "picker-why")}</p>
            <div class="picker">{for Card::all(*cards).map(option)}</div>
            <Button
                label={say!(words, "picker-random")} icon={Icon::Shuffle}
                on_press={choose.reform(|()| TableAction::DrawTarget)}
            />
        </Dialog>
    }
}
