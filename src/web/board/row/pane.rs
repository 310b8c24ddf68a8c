//! Each position of the row keeps one element, and motion is an offset from that element.
//!
//! The row listens for all its slots, so a slot is redrawn only when its own card or mark changes.

use super::RowLayout;
use super::animation::{CardAnimation, use_animations};
use super::arrow::RowArrow;
use super::drag::use_drag;
use super::slot::Slot;
use crate::trick::{Frame, Position};
use crate::web::board::marks::{Arrow, Marks};
use crate::web::board::rings::BeadCentres;
use crate::web::board::selection::{Gesture, hover};
use crate::web::browser::elements::{came_from, closest, focus, is_shortcut};
use crate::web::ui::{Point, Space, emit_some, say, use_space, use_words};
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub frame: Rc<Frame>,
    pub marks: Rc<Marks>,
    /// Without a shuffle, the cards are never dealt from the pack.
    pub shuffle: Option<u64>,
    /// The cards fly to these beads while the rings take the row's place.
    pub beads_on_show: Option<Rc<BeadCentres>>,
    pub can_swap: bool,
    pub on_gesture: Callback<Gesture>,
}

#[component]
pub fn RowPane(
    Props {
        frame,
        marks,
        shuffle,
        beads_on_show,
        can_swap,
        on_gesture,
    }: &Props,
) -> Html {
    let words = use_words();
    let node = use_node_ref();
    let (probe, space) = use_space();
    let cards = frame.rules().cards();
    let layout = *use_memo((cards, space), |_| {
        RowLayout::new(cards, space.unwrap_or(Space::UNKNOWN))
    });
    let animations = use_animations(frame, *shuffle, &layout);
    let can_drag = *can_swap && beads_on_show.is_none();
    let drag = use_drag(&node, layout, can_drag.then(|| on_gesture.clone()));

    // The row is one stop for the Tab key, and the arrow keys move within it.
    let last_focused = use_state_eq(|| 0);
    let tab_stop = (*last_focused).min(cards - 1);
    let onfocusin = emit_some(on_gesture, move |event: FocusEvent| {
        let position = position_of(&event)?;
        last_focused.set(position.index());
        came_from(&event, ":focus-visible").then_some(Gesture::Point(Some(position)))
    });
    let onkeydown = {
        let node = node.clone();
        move |event: KeyboardEvent| {
            let next =
                position_of(&event).and_then(|position| layout.neighbour(position, &event.key()));
            if let Some(next) = next
                && !is_shortcut(&event)
            {
                event.prevent_default();
                focus(&node, &format!("[data-position='{next}']"));
            }
        }
    };
    let onclick = emit_some(on_gesture, |event: MouseEvent| {
        position_of(&event).map(Gesture::PickCard)
    });

    let to_bead = |position| {
        let pane = Point::new(space?.width, space?.height?);
        let middle = (pane - layout.size()) * 0.5 + layout.middle_of_cell(position);
        Some(beads_on_show.as_ref()?.at(position)? - middle)
    };
    let slot = |(position, animation): (Position, CardAnimation)| {
        html! {
            <Slot
                key={position.index()} {position} card={frame.card_at(position)}
                mark={marks.at(position)} {animation} drag={drag.at(position)}
                to_bead={to_bead(position)}
                is_tab_stop={position.index() == tab_stop} can_swap={*can_swap}
            />
        }
    };
    html! {
        <div class="row-pane">
            {probe}
            <div
                ref={node} role="group" aria-label={say!(words, "row", cards)}
                class="row" style={layout.css()} {onclick} {onkeydown} {onfocusin}
                onfocusout={on_gesture.reform(|_| Gesture::Point(None))}
                onpointermove={hover(on_gesture, |event| position_of(event))}
                onpointerleave={hover(on_gesture, |_| None)}
            >
                <>{for frame.positions().zip(animations).map(slot)}</>
                <>{for marks.arrows.iter().enumerate().map(|(index, &ends)| arrow(&layout, ends, index))}</>
            </div>
        </div>
    }
}

fn position_of(event: &Event) -> Option<Position> {
    let index = closest(event, "[data-position]")?.get_attribute("data-position")?;
    index.parse().ok().map(Position::new)
}

fn arrow(layout: &RowLayout, (from, to): Arrow, index: usize) -> Html {
    let arrow = RowArrow::new(layout, from, to, index);
    html! {
        // The key makes each new arrow fade in.
        <svg
            key={format!("{from}-{to}")} class="row-arrow" aria-hidden="true"
            style={format!("--width:{:.1}px", arrow.width)}
        >
            <path class="row-arrow-tail" d={format!("M{}h0", arrow.tail())} />
            <path class="row-arrow-shaft" d={arrow.shaft().to_string()} />
            <path class="row-arrow-head" d={arrow.head().to_string()} />
        </svg>
    }
}
