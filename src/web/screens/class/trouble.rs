//! A page of the class says so while it has nothing to show, or has lost the server.

use super::exchange::Exchange;
use crate::text::{Message, message};
use crate::web::board::Sentences;
use crate::web::browser::files::class_server;
use crate::web::ui::{Icon, Words, say};
use yew::prelude::*;

pub fn problem(exchange: &Exchange) -> Option<Message> {
    let lost = exchange.is_lost().then(|| message!("class-lost"));
    exchange.denial().map(Message::from).or(lost)
}

pub fn trouble(exchange: &Exchange) -> Html {
    warning(problem(exchange))
}

/// The warning lies over the page, so that no card moves from under a finger.
pub fn warning(problem: Option<Message>) -> Html {
    html! {
        if let Some(problem) = problem {
            <p class="class-trouble" role="alert">
                {Icon::Warning.view()}<Sentences messages={vec![problem]} />
            </p>
        }
    }
}

/// This message stands in for a room. `way_out` is offered once waiting is of no use.
pub fn waiting(words: Words, exchange: &Exchange, way_out: Html) -> Html {
    let dead_end = match class_server() {
        Some(_) => exchange.final_denial().map(Message::from),
        None => Some(message!("class-no-server")),
    };
    html! {
        <div class="class-message">
            if let Some(dead_end) = dead_end {
                <p role="alert">{words.say(dead_end)}</p>
                {way_out}
            } else if let Some(problem) = problem(exchange) {
                <p role="alert">{words.say(problem)}</p>
            } else {
                <p role="status">{say!(words, "class-connecting")}</p>
            }
        </div>
    }
}
