//! Both players work out the header's size from the rules alone.
//!
//! Links depend on the answer, so it takes only arithmetic that IEEE 754 fixes to the last bit.

use super::search::MOST_HEADERS;
use crate::trick::Rules;
use crate::trick::strategy::cycle::{Chance, need_distribution};

const LONGEST: usize = 8;
/// Once a header loses this rarely, a longer one would only be more to explain.
const RARELY: f64 = 1e-6;

/// The size is the one expected to lose least often, or 0 if no header clearly beats
/// the cycle strategy.
pub fn header_size(rules: Rules) -> usize {
    // The expectation treats codebooks as independent, which is least true in a small deck.
    let margin = 0.001 + 2.0 / (rules.cards() * rules.cards()) as f64;
    let mut least_loss = 1.0 - Chance::of(rules).share() - margin;
    let mut best_size = 0;
    for size in 1..rules.flips().min(LONGEST + 1) {
        if least_loss < RARELY {
            break;
        }
        let loss = expected_loss(rules, size);
        if loss < least_loss {
            least_loss = loss;
            best_size = size;
        }
    }
    best_size
}

/// A deck is lost if every header that the search tries leaves a cycle too long.
pub fn expected_loss(rules: Rules, size: usize) -> f64 {
    let by_need = need_distribution(rules.cards() - size, rules.flips() - size);
    let headers_by_swaps = header_counts(rules.cards(), size);
    let mut loss = 1.0;
    let mut untried = MOST_HEADERS;
    for (swaps, &headers) in headers_by_swaps.iter().enumerate().take(rules.swaps() + 1) {
        let chance_of_one = Chance::with_swaps(&by_need, rules.swaps() - swaps);
        let tried = headers.min(untried);
        // `powi` may differ in the last bit from one platform to the next.
        for _ in 0..tried {
            loss *= 1.0 - chance_of_one.share();
        }
        untried -= tried;
    }
    loss
}

/// Entry k counts the headers that take exactly k swaps, up to the search's limit.
fn header_counts(cards: usize, size: usize) -> Vec<usize> {
    let mut counts = vec![0; size + 1];
    counts[0] = 1;
    // Each header position stays, or swaps with a later one.
    for position in 0..size {
        let later_positions = cards - 1 - position;
        for swaps in (1..=size).rev() {
            counts[swaps] = (counts[swaps] + counts[swaps - 1] * later_positions).min(MOST_HEADERS);
        }
    }
    counts
}
