//! What is happening and why, beside what to do next.

use super::Icon;
use super::card::{card_chip, position_chip};
use crate::text::{Message, Part};
use crate::web::words::{Words, use_words};
use yew::prelude::*;

#[derive(Clone, PartialEq)]
pub struct Verdict {
    pub won: bool,
    pub heading: Message,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub sentences: Vec<Message>,
    pub verdict: Option<Verdict>,
    /// Whether autoplay is about to replace these. A screen reader is only told where it stops.
    pub is_passing: bool,
    /// The buttons.
    pub children: Html,
}

#[component]
pub fn Narration(Props { sentences, verdict, is_passing, children }: &Props) -> Html {
    let words = use_words();
    html! {
        <div class="narration" data-outcome={verdict.as_ref().map(|verdict| if verdict.won { "won" } else { "lost" })}>
            <p role="status" aria-live={if *is_passing { "off" } else { "polite" }}>
                if let Some(Verdict { won, heading }) = verdict {
                    <strong class="verdict">
                        {(if *won { Icon::Check } else { Icon::Close }).view()}
                        {words.say(heading)}
                    </strong>
                    {" "}
                }
                {for sentences.iter().map(|message| sentence(words, message))}
            </p>
            <div class="narration-actions">{children.clone()}</div>
        </div>
    }
}

/// A message, with its cards and positions drawn as they are on the table.
pub fn sentence(words: Words, message: &Message) -> Html {
    let draw = |part| match part {
        // A formula stays on one line.
        Part::Text(text) => text.replace(" + ", "\u{A0}+\u{A0}").replace(" × ", "\u{A0}×\u{A0}").into(),
        Part::Card(card) => card_chip(words, card),
        Part::Position(position) => position_chip(words, position),
    };
    html!(<span class="sentence">{for words.parts(message).into_iter().map(draw)}{" "}</span>)
}
