//! One position of the row: its card, and its name printed on the table.

use super::attention::Gesture;
use super::card::{PlayingCard, name};
use super::events::hover;
use super::marks::{Light, Mark};
use crate::trick::{Card, Position};
use crate::web::browser::came_from;
use crate::web::geometry::{CardMotion, Point};
use crate::web::words::{say, use_words};
use std::cell::Cell;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub position: Position,
    pub card: Option<Card>,
    pub mark: Mark,
    pub motion: CardMotion,
    /// Where a moving card starts, from here.
    pub from: Point,
    /// A new number restarts the motion, so input in mid-animation can't leave a card astray.
    pub serial: Option<u32>,
    pub dragged_by: Option<Point>,
    pub is_under_drag: bool,
    pub is_tab_stop: bool,
    /// For a swap.
    pub can_be_picked: bool,
    pub on_gesture: Callback<Gesture>,
    pub on_focus: Callback<Position>,
    pub on_key: Callback<(Position, KeyboardEvent)>,
}

#[component]
pub fn Slot(props: &Props) -> Html {
    let words = use_words();
    let &Props { position, card, mark, .. } = props;
    let place = words.name(position.namesake());
    let label = match (card, mark.order) {
        (Some(card), Some(order)) => say!(words, "slot-traced", place, card = words.name(card), order),
        (Some(card), None) => say!(words, "slot-face-up", place, card = words.name(card)),
        (None, _) => say!(words, "slot-face-down", place),
    };
    let label = if mark.is_header { say!(words, "slot-in-header", slot = label.as_str()) } else { label };
    // What the other side of the card shows while it turns.
    let (motion, reverse) = match props.motion {
        CardMotion::Still => (None, None),
        CardMotion::SwapFrom(_) => (Some("is-swapping"), None),
        CardMotion::SlideFrom(_) => (Some("is-sliding"), None),
        CardMotion::TurnUp => (Some("is-turning"), Some(None)),
        CardMotion::TurnDown(face) => (Some("is-turning is-turning-down"), Some(face)),
    };
    // Keeping the element of a card that has come to rest spares the browser its style and layout.
    let last_serial = use_memo((), |()| Cell::new(0));
    let key = props.serial.unwrap_or(last_serial.get());
    last_serial.set(key);
    let onfocus = {
        let (on_focus, on_gesture) = (props.on_focus.clone(), props.on_gesture.clone());
        move |event: FocusEvent| {
            on_focus.emit(position);
            if came_from(&event, ":focus-visible") {
                on_gesture.emit(Gesture::Point(Some(position)));
            }
        }
    };
    html! {
        <button
            type="button" class={slot_class(props)}
            data-header={(mark.is_header && position.index() == 0).then(|| say!(words, "header"))}
            data-order={mark.order.map(|order| order.to_string())}
            data-position={position.to_string()} data-value={card.map(|card| card.to_string())}
            aria-label={label} aria-pressed={props.can_be_picked.then(|| mark.is_picked.to_string())}
            tabindex={if props.is_tab_stop { "0" } else { "-1" }}
            onclick={props.on_gesture.reform(move |_| Gesture::PickCard(position))}
            onpointermove={hover(&props.on_gesture, move |_| Some(position))}
            onpointerleave={hover(&props.on_gesture, |_| None)}
            onkeydown={props.on_key.reform(move |event| (position, event))}
            {onfocus} onblur={props.on_gesture.reform(|_| Gesture::Point(None))}
        >
            <span {key} class={classes!("slot-card", motion)} style={offsets(props)} aria-hidden="true">
                <PlayingCard {card} />
                if let Some(card) = reverse {
                    <PlayingCard {card} />
                }
            </span>
            <span key="name" class="slot-position" aria-hidden="true">{name(words, position.namesake())}</span>
        </button>
    }
}

/// What the style sheet needs to move the card. Cards at rest have none, and so can share one style.
fn offsets(&Props { position, from, serial, dragged_by, .. }: &Props) -> Option<String> {
    // Each card of a pair bows to its own left, so the two pass each other.
    let Point { x, y } = from.turned().unit();
    let motion = serial.map(|_| format!("--index:{position};--bow-x:{x:.2};--bow-y:{y:.2};{}", from.css("from")));
    match dragged_by {
        Some(offset) => Some(motion.unwrap_or_default() + &offset.css("drag")),
        None => motion,
    }
}

fn slot_class(&Props { mark, dragged_by, is_under_drag, .. }: &Props) -> Classes {
    let states = [
        (true, "slot"),
        (mark.is_active, "is-active"),
        (mark.is_picked, "is-picked"),
        (mark.is_next, "is-next"),
        (mark.is_header, "is-header"),
        (mark.was_found == Some(true), "is-found"),
        (mark.was_found == Some(false), "is-missed"),
        (mark.light == Light::Dim, "is-dim"),
        (dragged_by.is_some(), "is-dragged"),
        (is_under_drag, "is-under"),
    ];
    states.into_iter().filter_map(|(holds, class)| holds.then_some(class)).collect()
}
