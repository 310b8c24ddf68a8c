//! Keeps the address bar and the page in step, both ways.

use crate::trick::formats::link::{Link, Look};
use crate::web::browser::{self, address, use_window_event};
use gloo_timers::callback::Timeout;
use wasm_bindgen::JsCast;
use web_sys::HashChangeEvent;
use yew::prelude::*;

/// Writes `link` to the address bar, unless it is `None`, and reports the person's own navigation.
#[hook]
pub fn use_address(link: Option<Link>, links_opened: u32, on_open: Callback<String>) {
    // Not from the address bar, which playback may have written to since.
    use_window_event(
        "hashchange",
        on_open.reform(|event: Event| address::fragment_of(&event.unchecked_into::<HashChangeEvent>().new_url())),
    );

    let state = use_mut_ref(|| (Budget::default(), None::<(Link, u32)>));
    use_effect_with((link, links_opened), move |(link, _)| {
        let timer = link.clone().and_then(|link| {
            let wait = state.borrow().0.wait(browser::now());
            let write = move || {
                let (budget, written) = &mut *state.borrow_mut();
                // A link that was just opened has its entry already, and is only tidied.
                let is_new_game = |(old, opened): &(Link, u32)| *opened == links_opened && !old.is_same_game(&link);
                address::write(&link.fragment(), written.as_ref().is_some_and(is_new_game));
                budget.spend(browser::now());
                *written = Some((link, links_opened));
            };
            if wait > 0.0 {
                return Some(Timeout::new(wait.ceil() as u32, write));
            }
            write();
            None
        });
        || drop(timer)
    });
}

/// Makes the page's own links keep the look, such as the language, that the last link asked for.
#[hook]
pub fn use_lasting_look(look: Look) {
    let on_click = move |event: Event| {
        let click: &MouseEvent = event.unchecked_ref();
        let is_plain = !(click.ctrl_key() || click.meta_key() || click.shift_key());
        let href = browser::closest(&event, "a[href^='#']").and_then(|link| link.get_attribute("href"));
        if let Some(href) = href.filter(|_| is_plain && look != Look::default()) {
            event.prevent_default();
            address::go(&look.added_to(href));
        }
    };
    use_window_event("click", on_click.into());
}

/// Safari throws after 100 history updates in 30 seconds. This allows a burst, then a steady trickle.
#[derive(Default)]
struct Budget {
    /// When the writes so far will all have been paid off.
    paid_at: f64,
}

impl Budget {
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
        let (mut budget, mut writes) = (Budget::default(), Vec::new());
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
