//! Someone is away once their page has been gone for a while, so a reload or a restart of the
//! server makes nobody absent.

use std::time::{Duration, Instant};

const GRACE: Duration = Duration::from_secs(5);

#[derive(Default)]
pub struct Presence {
    gone_since: Option<Instant>,
}

impl Presence {
    /// The result is `None` while it is too early to say.
    pub fn look(&mut self, is_connected: bool, now: Instant) -> Option<bool> {
        if is_connected {
            self.gone_since = None;
            return Some(true);
        }
        (now - *self.gone_since.get_or_insert(now) >= GRACE).then_some(false)
    }
}
