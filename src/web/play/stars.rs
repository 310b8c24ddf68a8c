//! A score out of three.

use crate::web::components::Icon;
use crate::web::words::{Words, say};
use yew::prelude::*;

pub fn stars(words: Words, stars: usize) -> Html {
    html! {
        <span class="stars" role="img" aria-label={say!(words, "stars", stars)}>
            for star in 0..3 {
                <span class={classes!((star < stars).then_some("is-earned"))}>{Icon::Star.view()}</span>
            }
        </span>
    }
}
