//! Makes secrets, compares them, and slows down whoever guesses at room codes.

use super::rate_limit::RateLimit;
use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::time::{Duration, Instant};
use subtle::ConstantTimeEq;

/// A whole class may share one address, and every student may mistype.
const WRONG_CODES_AT_ONCE: u32 = 40;
const WAIT_PER_WRONG_CODE: Duration = Duration::from_secs(3);

pub fn random() -> u64 {
    getrandom::u64().expect("the system has random numbers")
}

pub fn new_key() -> String {
    format!("{:016x}{:016x}", random(), random())
}

/// A pass has only 40 bits, which keeps the QR code coarse.
pub fn new_pass() -> String {
    format!("{:010x}", random() >> 24)
}

pub fn is_same_secret(given: &str, known: &str) -> bool {
    given.as_bytes().ct_eq(known.as_bytes()).into()
}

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
