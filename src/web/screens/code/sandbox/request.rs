//! The frame takes a task in this form. `static/scripts/sandbox/types.d.ts` describes the fields.

use crate::activity::code::{CodeLanguage, SandboxTask};
use crate::trick::Role;
use crate::trick::judge::Replies;
use crate::web::screens::code::bundles::{Python, instrumented_code, loaded_python};
use js_sys::Int16Array;
use serde::Serialize;
use serde_wasm_bindgen::preserve;
use wasm_bindgen::JsValue;

const NO_REPLY: i16 = -1;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Request {
    code: String,
    python: Option<Python>,
    player: &'static str,
    own_move: &'static str,
    is_traced: bool,
    #[serde(with = "preserve")]
    cards: Int16Array,
    #[serde(with = "preserve")]
    numbers: Int16Array,
    #[serde(with = "preserve")]
    reply_counts: Int16Array,
    #[serde(with = "preserve")]
    replies: Int16Array,
}

pub fn request(task: &SandboxTask) -> JsValue {
    let mut cards = Vec::new();
    let mut numbers = Vec::new();
    let mut reply_counts = Vec::new();
    let mut replies = Vec::new();
    for referee in &task.referees {
        let rules = referee.rules();
        numbers.extend([rules.swaps() as i16, rules.flips() as i16]);
        match task.role {
            Role::First => {
                let deck = referee.deck().cards();
                cards.extend(deck.iter().map(|card| card.value() as i16));
            }
            Role::Second => numbers.push(referee.target().value() as i16),
        }
        let Replies { count, by_position } = Replies::of(referee);
        let as_number = |reply: Option<usize>| reply.map_or(NO_REPLY, |value| value as i16);
        reply_counts.push(count as i16);
        replies.extend(by_position.into_iter().map(as_number));
    }
    let (player, own_move) = match task.role {
        Role::First => ("swapCards", "doSwap"),
        Role::Second => ("guessCard", "guess"),
    };
    let python = match task.programs.language {
        CodeLanguage::Python => loaded_python(),
        CodeLanguage::JavaScript => None,
    };
    let request = Request {
        code: instrumented_code(task),
        python,
        player,
        own_move,
        is_traced: task.is_traced,
        cards: cards[..].into(),
        numbers: numbers[..].into(),
        reply_counts: reply_counts[..].into(),
        replies: replies[..].into(),
    };
    serde_wasm_bindgen::to_value(&request).expect("a request is plain data")
}
