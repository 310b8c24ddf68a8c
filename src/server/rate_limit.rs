//! A rate limit allows a burst of actions, and then one action per interval.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::time::{Duration, Instant};

/// A whole class may share one address, and every student may mistype.
const WRONG_CODES_AT_ONCE: u32 = 40;
const WAIT_PER_WRONG_CODE: Duration = Duration::from_secs(3);

#[derive(Clone, Copy)]
pub struct RateLimit {
    interval: Duration,
    burst: u32,
    /// At this time, a full burst is allowed again.
    rested_at: Instant,
}

impl RateLimit {
    pub fn new(interval: Duration, burst: u32, now: Instant) -> Self {
        Self {
            interval,
            burst,
            rested_at: now,
        }
    }

    pub fn is_spent(self, now: Instant) -> bool {
        self.rested_at > now + self.interval * (self.burst - 1)
    }

    fn is_rested(self, now: Instant) -> bool {
        self.rested_at <= now
    }

    pub fn spend(&mut self, now: Instant) {
        self.rested_at = self.rested_at.max(now) + self.interval;
    }
}

/// Each network's wrong room codes are rate limited, which slows down anyone who guesses.
#[derive(Default)]
pub struct GuessLimiter(HashMap<IpAddr, RateLimit>);

impl GuessLimiter {
    pub fn must_wait(&self, peer: IpAddr, now: Instant) -> bool {
        self.0
            .get(&network(peer))
            .is_some_and(|rate_limit| rate_limit.is_spent(now))
    }

    pub fn note_wrong(&mut self, peer: IpAddr, now: Instant) {
        self.0.retain(|_, rate_limit| !rate_limit.is_rested(now));
        let rested = RateLimit::new(WAIT_PER_WRONG_CODE, WRONG_CODES_AT_ONCE, now);
        self.0.entry(network(peer)).or_insert(rested).spend(now);
    }
}

/// One machine can have every IPv6 address of its network.
fn network(peer: IpAddr) -> IpAddr {
    match peer.to_canonical() {
        IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
        ip => ip,
    }
}
