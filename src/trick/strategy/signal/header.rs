//! How many cards the header has. Both players work it out from the rules alone.
//!
//! Links depend on the answer, so it takes only arithmetic that IEEE 754 fixes to the last bit.

use super::search::MOST_HEADERS;
use crate::trick::Rules;
use crate::trick::odds::Chance;

const LONGEST: usize = 8;
/// A longer header than one that loses this rarely would only be more to explain.
const RARELY: f64 = 1e-6;

/// The size that is expected to lose least often, or 0 where no header clearly beats the cycle strategy.
pub fn header_size(rules: Rules) -> usize {
    // The expectation treats codebooks as independent, and one key's stray from that most in a small deck.
    let margin = 0.001 + 2.0 / (rules.cards() * rules.cards()) as f64;
    let (mut best, mut least_loss) = (0, 1.0 - Chance::of(rules).share() - margin);
    for size in 1..rules.flips().min(LONGEST + 1) {
        if least_loss < RARELY {
            break;
        }
        let loss = expected_loss(rules, size);
        if loss < least_loss {
            (best, least_loss) = (size, loss);
        }
    }
    best
}

/// The chance that every header within the search's reach leaves a cycle too long.
pub fn expected_loss(rules: Rules, size: usize) -> f64 {
    // headers[h] is how many take exactly h swaps: each header position stays, or swaps with a later one.
    let mut headers = [0; LONGEST + 1];
    headers[0] = 1;
    for position in 0..size {
        for swaps in (1..=size).rev() {
            headers[swaps] = (headers[swaps] + headers[swaps - 1] * (rules.cards() - 1 - position)).min(MOST_HEADERS);
        }
    }
    let (mut loss, mut untried) = (1.0, MOST_HEADERS);
    for (swaps, &count) in headers.iter().enumerate().take(rules.swaps().min(size) + 1) {
        let rest = Rules::nearest(rules.cards() - size, rules.swaps() - swaps, rules.flips() - size);
        let (one_loses, tried) = (1.0 - Chance::of(rest).share(), count.min(untried));
        (0..tried).for_each(|_| loss *= one_loses);
        untried -= tried;
    }
    loss
}
