use super::{CardChip, PositionChip};
use crate::trick::{Card, Frame};
use crate::web::ui::{say, use_words};
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub frame: Rc<Frame>,
}

#[component]
pub fn CodebookPanel(Props { frame }: &Props) -> Html {
    let words = use_words();
    let title = say!(words, "codebook");
    let to_look_up = frame.end_of_trail();
    let entry = |card: Card| {
        let position = frame.place(card)?;
        Some(html! {
            <li key={card.value()} aria-current={(to_look_up == Some(card)).then_some("step")}>
                <CardChip {card} />
                {"→"}
                <PositionChip {position} />
            </li>
        })
    };
    html! {
        <section class="panel beside codebook" tabindex="0" aria-label={&title}>
            <h2>{title}</h2>
            <p class="aside">
                if frame.is_codebook_unread() {
                    {say!(words, "codebook-unread", header = frame.marked().len())}
                } else {
                    {say!(words, "codebook-how")}
                }
            </p>
            <ul>{for Card::all(frame.rules().cards()).filter_map(entry)}</ul>
        </section>
    }
}
