//! The two players' programs, with the current line lit.

use crate::text::pseudocode::{Line, Listing, listings};
use crate::trick::Frame;
use crate::web::words::{Words, say};
use yew::prelude::*;

pub fn pseudocode(words: Words, frame: &Frame) -> Html {
    let line = |Line { text, is_inside_loop, is_current }| {
        html! {
            <li class={classes!(is_inside_loop.then_some("is-inside"))} aria-current={is_current.then_some("step")}>
                {words.say(text)}
            </li>
        }
    };
    let listing = |Listing { title, lines }| {
        html! {
            <div><h2>{words.say(title)}</h2><ol>{for lines.into_iter().map(line)}</ol></div>
        }
    };
    html! {
        <section class="panel beside pseudocode" tabindex="0" aria-label={say!(words, "pseudocode")}>
            {for listings(frame).map(listing)}
        </section>
    }
}
