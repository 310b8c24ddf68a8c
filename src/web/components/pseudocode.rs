//! The two players' programs, with the current line lit.

use crate::text::pseudocode::{Listing, listings};
use crate::trick::Frame;
use crate::web::words::{Words, say};
use yew::prelude::*;

pub fn pseudocode(words: Words, frame: &Frame) -> Html {
    let listing = |Listing { title, lines, current }| {
        let line = |(index, (text, is_inside)): (usize, (_, bool))| {
            let current = (current == Some(index)).then_some("step");
            html!(<li class={classes!(is_inside.then_some("is-inside"))} aria-current={current}>{words.say(text)}</li>)
        };
        html!(<div><h2>{words.say(title)}</h2><ol>{for lines.into_iter().enumerate().map(line)}</ol></div>)
    };
    html!(<section class="pseudocode" tabindex="0" aria-label={say!(words, "pseudocode")}>{for listings(frame).map(listing)}</section>)
}
