use super::RowLayout;
use crate::trick::Position;
use crate::web::board::selection::Gesture;
use crate::web::browser::elements::pointer_within;
use crate::web::browser::now;
use crate::web::ui::Point;
use gloo_events::{EventListener, EventListenerOptions};
use std::cell::Cell;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

/// A press that moves less than this is a click.
const SLACK_PIXELS: f64 = 8.0;
/// A finger that has rested this long on a card drags it, rather than scrolling the page.
const HOLD_MILLISECONDS: f64 = 250.0;

#[derive(Clone, Copy, PartialEq)]
pub enum DragRole {
    None,
    /// The card is this far from its place.
    Carried(Point),
    Under,
}

#[derive(Clone, Copy, PartialEq)]
struct DraggedCard {
    from: Position,
    offset: Point,
    over: Option<Position>,
}

#[derive(Clone, Copy)]
pub struct Drag(Option<DraggedCard>);

impl Drag {
    pub fn at(self, position: Position) -> DragRole {
        match self.0 {
            Some(carry) if carry.from == position => DragRole::Carried(carry.offset),
            Some(carry) if carry.over == Some(position) => DragRole::Under,
            _ => DragRole::None,
        }
    }
}

/// Cards can be dragged only while there is an `on_gesture`.
#[hook]
pub fn use_drag(row: &NodeRef, layout: RowLayout, on_gesture: Option<Callback<Gesture>>) -> Drag {
    let carry = use_state_eq(|| None);
    let dependencies = (row.clone(), layout, on_gesture, carry.setter());
    use_effect_with(dependencies, |(row, layout, on_gesture, carry)| {
        let listeners = row.cast().zip(on_gesture.clone()).map(|(row, on_gesture)| {
            let press = Cell::new(None);
            DragTracker {
                row,
                layout: *layout,
                press,
                carry: carry.clone(),
                on_gesture,
            }
            .listen()
        });
        let carry = carry.clone();
        move || {
            drop(listeners);
            carry.set(None);
        }
    });
    Drag(*carry)
}

#[derive(Clone, Copy)]
struct DragStart {
    on: Position,
    at: Point,
    time: f64,
    is_carrying: bool,
}

struct DragTracker {
    row: Element,
    layout: RowLayout,
    press: Cell<Option<DragStart>>,
    carry: UseStateSetter<Option<DraggedCard>>,
    on_gesture: Callback<Gesture>,
}

impl DragTracker {
    fn listen(self) -> [EventListener; 5] {
        let tracker = Rc::new(self);
        let on_pointer = |kind, handle: fn(&Self, &PointerEvent)| {
            let own = tracker.clone();
            EventListener::new(&tracker.row, kind, move |event| {
                let event: &PointerEvent = event.unchecked_ref();
                if event.is_primary() {
                    handle(&own, event);
                }
            })
        };
        let own = tracker.clone();
        let can_cancel = EventListenerOptions::enable_prevent_default();
        [
            on_pointer("pointerdown", Self::press),
            on_pointer("pointermove", Self::carry),
            on_pointer("pointerup", Self::release),
            on_pointer("pointercancel", |tracker, _| tracker.cancel()),
            EventListener::new_with_options(&tracker.row, "touchmove", can_cancel, move |event| {
                own.keep_from_scrolling(event);
            }),
        ]
    }

    fn point(&self, event: &PointerEvent) -> Point {
        pointer_within(&self.row, event).into()
    }

    fn press(&self, event: &PointerEvent) {
        self.cancel();
        let at = self.point(event);
        if event.button() == 0
            && let Some(on) = self.layout.position_at(at)
        {
            self.press.set(Some(DragStart {
                on,
                at,
                time: now(),
                is_carrying: false,
            }));
        }
    }

    fn carry(&self, event: &PointerEvent) {
        let Some(press) = self.press.get() else {
            return;
        };
        if event.buttons() != 1 {
            return self.cancel();
        }
        let at = self.point(event);
        let offset = at - press.at;
        if press.is_carrying || offset.length() > SLACK_PIXELS {
            // Capturing also keeps the release from counting as a click on a card.
            let is_carrying = self.row.set_pointer_capture(event.pointer_id()).is_ok();
            self.press.set(Some(DragStart {
                is_carrying,
                ..press
            }));
            self.carry.set(Some(DraggedCard {
                from: press.on,
                offset,
                over: self.layout.position_at(at),
            }));
        }
    }

    fn release(&self, event: &PointerEvent) {
        let Some(press) = self.press.get() else {
            return;
        };
        self.cancel();
        let at = self.point(event);
        if let Some(to) = self.layout.position_at(at)
            && to != press.on
            && (at - press.at).length() > SLACK_PIXELS
        {
            self.on_gesture.emit(Gesture::Drag { from: press.on, to });
        }
    }

    fn cancel(&self) {
        self.press.set(None);
        self.carry.set(None);
    }

    fn keep_from_scrolling(&self, event: &Event) {
        let is_held = self
            .press
            .get()
            .is_some_and(|press| now() - press.time > HOLD_MILLISECONDS);
        if is_held && event.cancelable() {
            event.prevent_default();
        }
    }
}
