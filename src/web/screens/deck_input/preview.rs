//! The preview shows the cards of a text from left to right, as the reader takes them.

use crate::activity::table::ROW_SIZES;
use crate::formats::input::{self, Entry, Item};
use crate::trick::Pack;
use crate::web::board::{CardChip, CardNames};
use crate::web::ui::{say, use_words};
use std::ops::Range;
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub text: Rc<str>,
    /// The range is that of the entry for which the text was refused.
    pub marked: Option<Range<usize>>,
}

#[component]
pub fn Preview(Props { text, marked }: &Props) -> Html {
    let words = use_words();
    let entries = input::entries(text);
    // The cards appear as they were typed, whatever the page's own setting is.
    let names = CardNames {
        words,
        pack: Some(Pack::FULL),
    };
    let is_marked = |entry: &Entry| marked.as_ref() == Some(&entry.span);
    html! {
        <ContextProvider<CardNames> context={names}>
            <ol class="deck-preview" aria-label={say!(words, "deck-preview")} translate="no">
                for entry in entries.iter().take(*ROW_SIZES.end()) {
                    <li class={classes!(is_marked(entry).then_some("is-marked"))}>{chip(entry)}</li>
                }
            </ol>
        </ContextProvider<CardNames>>
    }
}

fn chip(entry: &Entry) -> Html {
    match entry.item {
        Some(Item::Name(face)) => html!(<CardChip card={face.card()} />),
        Some(Item::Number(number)) => html!(<span class="chip chip-card">{number}</span>),
        None => html!(<span class="chip chip-unread">{&entry.quoted}</span>),
    }
}
