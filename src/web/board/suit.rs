use crate::trick::Suit;
use yew::prelude::*;

/// The path is on the icons' grid of 24. Its commands are relative, so a move can put it anywhere.
pub fn suit_path(suit: Suit) -> &'static str {
    match suit {
        Suit::Clubs => {
            "m12 1.5a4.7 4.7 0 0 0-3.9 7.4 4.7 4.7 0 1 0 2.7 7.2c-.2 2.9-1 4.9-2.8 6.4h8\
             c-1.8-1.5-2.6-3.5-2.8-6.4a4.7 4.7 0 1 0 2.7-7.2 4.7 4.7 0 0 0-3.9-7.4z"
        }
        Suit::Diamonds => "m12 1q3.5 6.5 8.5 11-5 4.5-8.5 11-3.5-6.5-8.5-11 5-4.5 8.5-11z",
        Suit::Hearts => {
            "m12 22c-7-6-10-9.5-10-13.7 0-3 2.3-5.3 5.2-5.3 2 0 3.8 1.2 4.8 3 1-1.8 2.8-3 4.8-3\
             c2.9 0 5.2 2.3 5.2 5.3 0 4.2-3 7.7-10 13.7z"
        }
        Suit::Spades => {
            "m12 1.5c-6 5.5-9.5 8.3-9.5 12.1a4.6 4.6 0 0 0 8.3 2.7c-.2 2.7-1 4.7-2.8 6.2h8\
             c-1.8-1.5-2.6-3.5-2.8-6.2a4.6 4.6 0 0 0 8.3-2.7c0-3.8-3.5-6.6-9.5-12.1z"
        }
    }
}

pub fn suit_icon(suit: Suit) -> Html {
    let class = classes!("suit", suit.is_red().then_some("is-red"));
    html!(<svg {class} viewBox="0 0 24 24" aria-hidden="true"><path d={suit_path(suit)} /></svg>)
}
