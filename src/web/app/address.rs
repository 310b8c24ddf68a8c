//! The address bar reports the person's own navigation, and takes the links that the app writes.

use super::storage::BrowserEntry;
use super::store::StorageEntry;
use crate::activity::Arrival;
use crate::formats::link::{Appearance, Link};
use crate::web::browser::elements::closest;
use crate::web::browser::{now, use_window_event, window};
use gloo_events::EventListener;
use gloo_render::{AnimationFrame, request_animation_frame};
use gloo_timers::callback::Timeout;
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use yew::prelude::*;

/// The page marks each history entry that it has shown, to tell a return from a new link.
const SHOWN: &str = "shown";

/// A page that was left just after a step goes on from that step, which its address lacks.
pub fn at_start() -> (String, Arrival) {
    let (fragment, arrival) = current();
    match BrowserEntry::unwritten_link().read().split_once(' ') {
        Some((written, unwritten)) if written == fragment && arrival == Arrival::Return => {
            (unwritten.to_owned(), arrival)
        }
        _ => (fragment, arrival),
    }
}

fn current() -> (String, Arrival) {
    let state = window().history().and_then(|history| history.state());
    let arrival = match state {
        Ok(state) if state == SHOWN => Arrival::Return,
        _ => Arrival::Link,
    };
    (fragment(), arrival)
}

fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

pub fn follow(fragment: &str) {
    let _ = window().location().set_hash(fragment);
}

/// The page's own links keep the appearance, such as the language, that the last link asked for.
#[hook]
pub fn use_lasting_appearance(appearance: Appearance) {
    let on_click = move |event: Event| {
        let click: &MouseEvent = event.unchecked_ref();
        let opens_elsewhere = click.ctrl_key() || click.meta_key() || click.shift_key();
        if appearance != Appearance::default()
            && !opens_elsewhere
            && let Some(link) = clicked_link(&event)
        {
            event.prevent_default();
            follow(&link.with_appearance(appearance).to_string());
        }
    };
    use_window_event("click", on_click.into());
}

fn clicked_link(event: &Event) -> Option<Link> {
    Link::parse(&closest(event, "a[href^='#']")?.get_attribute("href")?).ok()
}

pub struct AddressBar {
    writer: Rc<RefCell<AddressWriter>>,
    next_frame: Option<AnimationFrame>,
    _listeners: [EventListener; 2],
}

struct AddressWriter {
    budget: WriteBudget,
    /// The page last read this fragment from the address bar, or wrote it there.
    known_fragment: String,
    /// A link that waits for its timer is replaced by any later one.
    waiting_link: Option<Link>,
    needs_new_entry: bool,
    timer: Option<Timeout>,
}

impl AddressBar {
    pub fn new(on_navigate: Callback<(String, Arrival)>) -> Self {
        let writer = Rc::new(RefCell::new(AddressWriter {
            budget: WriteBudget::default(),
            known_fragment: fragment(),
            waiting_link: None,
            needs_new_entry: false,
            timer: None,
        }));
        let on_change = {
            let writer = writer.clone();
            move |_: &Event| {
                let has_moved = writer.borrow_mut().note_navigation();
                if has_moved {
                    on_navigate.emit(current());
                }
            }
        };
        let on_leave = {
            let writer = writer.clone();
            move |_: &Event| writer.borrow().note_unwritten_link()
        };
        Self {
            writer,
            next_frame: None,
            _listeners: [
                EventListener::new(&window(), "hashchange", on_change),
                EventListener::new(&window(), "pagehide", on_leave),
            ],
        }
    }

    /// The link is written after the next paint, since writing it takes an eighth of a step's time.
    pub fn write(&mut self, link: Link, is_new_entry: bool) {
        let writer = self.writer.clone();
        writer.borrow_mut().waiting_link = Some(link);
        writer.borrow_mut().needs_new_entry |= is_new_entry;
        self.next_frame = Some(request_animation_frame(move |_| {
            let wait = writer.borrow().budget.wait(now());
            let write = {
                let writer = writer.clone();
                move || writer.borrow_mut().write()
            };
            writer.borrow_mut().timer = Some(Timeout::new(wait.ceil() as u32, write));
        }));
    }
}

impl AddressWriter {
    /// After several quick steps every event finds the same entry, and only the first is news.
    fn note_navigation(&mut self) -> bool {
        let has_moved = self.known_fragment != fragment();
        if has_moved {
            self.known_fragment = fragment();
            self.waiting_link = None;
            self.needs_new_entry = false;
        }
        has_moved
    }

    /// A reload has chosen its address by the time that the page hears of it.
    fn note_unwritten_link(&self) {
        let note = match &self.waiting_link {
            Some(link) => format!("{} {link}", self.known_fragment),
            None => String::new(),
        };
        BrowserEntry::unwritten_link().write(&note);
    }

    fn write(&mut self) {
        // The person has gone to another entry, which the page is about to hear of.
        if fragment() != self.known_fragment {
            return;
        }
        let (Some(link), Ok(history)) = (self.waiting_link.take(), window().history()) else {
            return;
        };
        let address = link.to_string();
        // A sandboxed frame may refuse. The game goes on, though a reload would lose it.
        let _ = if std::mem::take(&mut self.needs_new_entry) {
            history.push_state_with_url(&SHOWN.into(), "", Some(&address))
        } else {
            history.replace_state_with_url(&SHOWN.into(), "", Some(&address))
        };
        self.budget.spend(now());
        self.known_fragment = fragment();
    }
}

/// Safari throws after 100 history updates in 30 seconds. The budget allows a burst, then a trickle.
#[derive(Default)]
struct WriteBudget {
    /// The writes so far will all have been paid off at this time.
    paid_at: f64,
}

impl WriteBudget {
    const BURST: f64 = 35.0;
    const MILLISECONDS_PER_WRITE: f64 = 500.0;

    fn wait(&self, now: f64) -> f64 {
        (self.paid_at - now - Self::BURST * Self::MILLISECONDS_PER_WRITE).max(0.0)
    }

    fn spend(&mut self, now: f64) {
        self.paid_at = self.paid_at.max(now) + Self::MILLISECONDS_PER_WRITE;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn endless_scrubbing_stays_under_safaris_limit_and_is_never_far_behind() {
        let mut budget = WriteBudget::default();
        let mut writes = Vec::new();
        for now in (0..120_000).step_by(10).map(f64::from) {
            assert!(budget.wait(now) <= 500.0);
            if budget.wait(now) == 0.0 {
                budget.spend(now);
                writes.push(now);
            }
        }
        assert!(writes.len() > 200 && writes.windows(100).all(|run| run[99] - run[0] > 30_000.0));
    }
}
