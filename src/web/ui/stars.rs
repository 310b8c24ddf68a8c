//! A score is drawn as up to three stars.

use super::{Icon, say, use_words};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub stars: usize,
}

#[component]
pub fn Stars(&Props { stars }: &Props) -> Html {
    let words = use_words();
    html! {
        <span class="stars" role="img" aria-label={say!(words, "stars", stars)}>
            for star in 0..3 {
                <span class={classes!((star < stars).then_some("is-earned"))}>
                    {Icon::Star.view()}
                </span>
            }
        </span>
    }
}
