//! A rate limit allows a burst of actions, and then one action per interval.

use std::time::{Duration, Instant};

#[derive(Clone, Copy)]
pub struct RateLimit {
    interval: Duration,
    burst: u32,
    /// At this time, a full burst is allowed again.
    paid_at: Instant,
}

impl RateLimit {
    pub fn new(interval: Duration, burst: u32, now: Instant) -> Self {
        Self {
            interval,
            burst,
            paid_at: now,
        }
    }

    pub fn is_spent(self, now: Instant) -> bool {
        self.paid_at > now + self.interval * (self.burst - 1)
    }

    pub fn is_rested(self, now: Instant) -> bool {
        self.paid_at <= now
    }

    pub fn spend(&mut self, now: Instant) {
        self.paid_at = self.paid_at.max(now) + self.interval;
    }
}
