//! In a sentence, cards and positions are drawn as they are on the table.

use super::{CardChip, PositionChip};
use crate::text::{Message, MessagePart};
use crate::web::ui::use_words;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub messages: Vec<Message>,
}

#[component]
pub fn Sentences(props: &Props) -> Html {
    let words = use_words();
    html! {
        for message in &props.messages {
            <span class="sentence">{for words.0.parts(message).into_iter().map(part)}{" "}</span>
        }
    }
}

fn part(part: MessagePart) -> Html {
    match part {
        // A formula stays on one line.
        MessagePart::Text(text) => text
            .replace(" + ", "\u{A0}+\u{A0}")
            .replace(" × ", "\u{A0}×\u{A0}")
            .into(),
        MessagePart::Card(card) => html!(<CardChip {card} />),
        MessagePart::Position(position) => html!(<PositionChip {position} />),
    }
}
