//! Where each card points, for the header that is on the table.

use super::card::{card_chip, position_chip};
use crate::trick::{Card, Frame};
use crate::web::words::{Words, say};
use yew::prelude::*;

pub fn codebook(words: Words, frame: &Frame) -> Html {
    let wanted = frame.end_of_trail();
    let entry = |card: Card| {
        let position = frame.place(card)?;
        let current = (wanted == Some(card)).then_some("step");
        Some(html! {
            <li key={card.value()} aria-current={current}>
                {card_chip(words, card)}
                {"→"}
                {position_chip(words, position)}
            </li>
        })
    };
    html! {
        <section class="panel beside codebook" tabindex="0" aria-label={say!(words, "codebook")}>
            <h2>{say!(words, "codebook")}</h2>
            <p class="aside">
                {if frame.codebook.is_some() {
                    say!(words, "codebook-how")
                } else {
                    say!(words, "codebook-unread", header = frame.header)
                }}
            </p>
            <ul>{for Card::all(frame.cards.len()).filter_map(entry)}</ul>
        </section>
    }
}
