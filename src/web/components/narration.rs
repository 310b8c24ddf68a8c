//! What is happening and why, beside what to do next.

use super::Icon;
use super::card::{card_chip, position_chip};
use crate::text::{Message, Part, narrate};
use crate::trick::{Frame, Outcome};
use crate::web::words::{Words, say, use_words};
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub frame: Rc<Frame>,
    /// The buttons.
    pub children: Html,
}

#[component]
pub fn Narration(Props { frame, children }: &Props) -> Html {
    let words = use_words();
    let verdict = frame.outcome().map(|outcome| match outcome {
        Outcome::Won => ("won", Icon::Check, say!(words, "outcome-won")),
        Outcome::NotFound => ("lost", Icon::Close, say!(words, "outcome-not-found")),
        Outcome::Foul(_) => ("lost", Icon::Warning, say!(words, "outcome-foul")),
    });
    html! {
        <div class="narration" data-outcome={verdict.as_ref().map(|&(outcome, ..)| outcome)}>
            <p role="status">
                if let Some((_, icon, heading)) = verdict {
                    <strong class="verdict">{icon.view()}{heading}</strong>{" "}
                }
                {for narrate(frame).iter().map(|message| sentence(&words, message))}
            </p>
            <div class="narration-actions">{children.clone()}</div>
        </div>
    }
}

/// A message, with its cards and positions drawn as they are on the table.
pub fn sentence(words: &Words, message: &Message) -> Html {
    let draw = |part| match part {
        Part::Text(text) => text.into(),
        Part::Card(card) => card_chip(words, card),
        Part::Position(position) => position_chip(words, position),
    };
    html!(<span class="sentence">{for words.parts(message).into_iter().map(draw)}{" "}</span>)
}
