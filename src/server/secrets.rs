//! The teacher's key and the rooms' passes are random secrets, compared in constant time.

use subtle::ConstantTimeEq;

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
