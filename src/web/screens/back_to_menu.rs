//! This link leads out of a duel or a round.

use crate::formats::link::Route;
use crate::formats::play::PlayRoute;
use crate::web::ui::{Icon, Words, say};
use yew::prelude::*;

pub fn back_to_menu(words: Words) -> Html {
    html! {
        <a
            class="button button-icon" href={PlayRoute::Menu.href()}
            aria-label={say!(words, "all-challenges")}
        >
            {Icon::Back.view()}
        </a>
    }
}
