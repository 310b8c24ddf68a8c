//! Stands in for the rings while they would give the cards away: the arrows found so far.

use super::card::{card_chip, position_chip};
use crate::trick::{Card, Frame, Position};
use crate::web::words::{say, use_words};
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub frame: Rc<Frame>,
}

#[component]
pub fn Trail(Props { frame }: &Props) -> Html {
    let words = use_words();
    let flip = |(index, &(position, card)): (usize, &(Position, Card))| {
        let follows_on = frame.seen[..index].last().is_some_and(|&(_, before)| frame.place(before) == Some(position));
        html! {
            <li key={index} class={classes!(follows_on.then_some("follows-on"))}>
                {position_chip(words, position)}
                {card_chip(words, card)}
            </li>
        }
    };
    html! {
        <div class="trail">
            <p>{say!(words, "trail", flips = frame.seen.len())}</p>
            <ol>{for frame.seen.iter().enumerate().map(flip)}</ol>
        </div>
    }
}
