//! Dragging one card onto another, by mouse, pen or finger.

use crate::trick::Position;
use crate::web::browser::{now, point_within};
use crate::web::geometry::{Point, RowLayout};
use gloo_events::{EventListener, EventListenerOptions};
use std::cell::Cell;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

/// A press that moves less than this many pixels is a click.
const SLACK: f64 = 8.0;
/// A finger that has rested this many milliseconds on a card drags it, rather than scrolling the page.
const HOLD: f64 = 250.0;

#[derive(Clone, Copy, PartialEq)]
struct Carry {
    from: Position,
    offset: Point,
    over: Option<Position>,
}

#[derive(Clone, Copy)]
struct Press {
    on: Position,
    at: Point,
    time: f64,
    is_carrying: bool,
}

/// The card in the air, if there is one.
#[derive(Clone, Copy)]
pub struct Drag(Option<Carry>);

impl Drag {
    pub fn offset(self, position: Position) -> Option<Point> {
        self.0.filter(|carry| carry.from == position).map(|carry| carry.offset)
    }

    pub fn is_over(self, position: Position) -> bool {
        self.0.is_some_and(|carry| carry.over == Some(position) && carry.from != position)
    }
}

#[hook]
pub fn use_drag(row: &NodeRef, layout: RowLayout, on_drop: Option<Callback<(Position, Position)>>) -> Drag {
    let carry = use_state_eq(|| None);
    use_effect_with((row.clone(), layout, on_drop), {
        let carry = carry.setter();
        move |(row, layout, on_drop)| {
            let parts = row.cast().zip(on_drop.clone());
            let listeners = parts.map(|(row, on_drop)| listen(&row, *layout, carry.clone(), on_drop));
            move || {
                drop(listeners);
                carry.set(None);
            }
        }
    });
    Drag(*carry)
}

fn listen(
    row: &Element,
    layout: RowLayout,
    carry: UseStateSetter<Option<Carry>>,
    on_drop: Callback<(Position, Position)>,
) -> Vec<EventListener> {
    let press = Rc::new(Cell::new(None::<Press>));
    let on_pointer = {
        let (row, press) = (row.clone(), press.clone());
        move |event: &Event| {
            let event: &PointerEvent = event.unchecked_ref();
            let at = point_within(&row, event);
            let over = layout.position_at(at);
            match (event.type_().as_str(), press.get()) {
                _ if !event.is_primary() => {}
                ("pointerdown", _) if event.button() == 0 => {
                    press.set(over.map(|on| Press { on, at, time: now(), is_carrying: false }));
                }
                ("pointermove", Some(held)) if event.buttons() == 1 => {
                    if held.is_carrying || (at - held.at).length() > SLACK {
                        // Capturing also keeps the release from counting as a click on a card.
                        let is_carrying = row.set_pointer_capture(event.pointer_id()).is_ok();
                        press.set(Some(Press { is_carrying, ..held }));
                        carry.set(Some(Carry { from: held.on, offset: at - held.at, over }));
                    }
                }
                (kind, Some(held)) => {
                    press.set(None);
                    carry.set(None);
                    let is_drop = kind == "pointerup" && (at - held.at).length() > SLACK;
                    if let Some(to) = over.filter(|&to| is_drop && to != held.on) {
                        on_drop.emit((held.on, to));
                    }
                }
                (_, None) => {}
            }
        }
    };
    let keep_from_scrolling = move |event: &Event| {
        if event.cancelable() && press.get().is_some_and(|held| now() - held.time > HOLD) {
            event.prevent_default();
        }
    };
    let can_cancel = EventListenerOptions::enable_prevent_default();
    ["pointerdown", "pointermove", "pointerup", "pointercancel"]
        .map(|kind| EventListener::new(row, kind, on_pointer.clone()))
        .into_iter()
        .chain([EventListener::new_with_options(row, "touchmove", can_cancel, keep_from_scrolling)])
        .collect()
}
