//! A double click, a double tap or a held Enter is one press, anywhere on the page.
//!
//! The first press changes what is under the pointer. A second would skip the verdict that the
//! first has brought up, answer the next question, or turn a card that a dialog had covered.

use super::Point;
use crate::web::browser::elements::{came_from, closest, is_by_key};
use crate::web::browser::use_window_capture;
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

/// A mouse's clicks are counted by the system. Taps are not, or are counted from card to card.
const DOUBLE_TAP_MILLISECONDS: f64 = 400.0;
const DOUBLE_TAP_PIXELS: f64 = 24.0;

/// A double click selects text in a field, and Enter may be held.
const FIELDS: &str = "input:not([type=range]), textarea, select";
/// Some controls, such as a stepper, are meant to be pressed again and again.
const REPEATERS: &str = "[data-repeats]";

#[derive(Default)]
struct Clicks {
    is_by_touch: bool,
    /// The last click is kept, unless it was the second of a pair.
    first: Option<Click>,
}

struct Click {
    time: f64,
    place: Point,
    repeater: Option<Element>,
}

impl Click {
    fn of(event: &MouseEvent) -> Self {
        Self {
            // On a busy machine the second tap waits in a queue, so the clock would call it late.
            time: event.time_stamp(),
            place: Point::new(event.client_x().into(), event.client_y().into()),
            repeater: closest(event, REPEATERS),
        }
    }
}

impl Clicks {
    fn is_unwanted(&self, event: &MouseEvent) -> bool {
        let Some(first) = &self.first else {
            return false;
        };
        let click = Click::of(event);
        let is_second = if self.is_by_touch && !is_by_key(event) {
            click.time - first.time < DOUBLE_TAP_MILLISECONDS
                && (click.place - first.place).length() < DOUBLE_TAP_PIXELS
        } else {
            // Whoever clicks a third time is in a hurry, and means it.
            event.detail() == 2
        };
        let is_repeat = click.repeater.is_some() && click.repeater == first.repeater;
        is_second && !is_repeat && !came_from(event, FIELDS)
    }
}

/// The app calls this hook once.
#[hook]
pub fn use_single_presses() {
    let clicks = use_mut_ref(Clicks::default);
    use_window_capture("pointerdown", handler(&clicks, note_pointer));
    use_window_capture("mousedown", handler(&clicks, filter_press));
    use_window_capture("click", handler(&clicks, filter_click));
    use_window_capture("keydown", handler(&clicks, filter_key));
}

fn handler<E: JsCast + 'static>(
    clicks: &Rc<RefCell<Clicks>>,
    handle: fn(&mut Clicks, &E),
) -> Callback<Event> {
    let clicks = clicks.clone();
    Callback::from(move |event: Event| {
        if let Some(event) = event.dyn_ref() {
            handle(&mut clicks.borrow_mut(), event);
        }
    })
}

fn note_pointer(clicks: &mut Clicks, event: &PointerEvent) {
    clicks.is_by_touch = event.pointer_type() == "touch";
}

/// A dialog closes on a press outside it. The browser still selects the word under the pointer.
fn filter_press(clicks: &mut Clicks, event: &MouseEvent) {
    if clicks.is_unwanted(event) {
        event.stop_propagation();
        // A slider that has come up under the pointer would jump to it.
        if came_from(event, "input[type=range]") {
            event.prevent_default();
        }
    }
}

fn filter_click(clicks: &mut Clicks, event: &MouseEvent) {
    if clicks.is_unwanted(event) {
        event.stop_propagation();
        event.prevent_default();
        clicks.first = None;
    } else {
        clicks.first = Some(Click::of(event));
    }
}

fn filter_key(_: &mut Clicks, event: &KeyboardEvent) {
    let is_held_enter = event.repeat() && event.key() == "Enter";
    if is_held_enter && !came_from(event, FIELDS) && !came_from(event, REPEATERS) {
        event.prevent_default();
    }
}
