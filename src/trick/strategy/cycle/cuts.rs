//! The first player cuts the cycles that are too long.

use super::budget;
use crate::trick::{Cycle, Cycles, Reason, Swap, reason};
use std::cmp::Reverse;

pub fn cut_long_cycles(cycles: &Cycles, swaps_left: usize) -> Vec<(Swap, Reason)> {
    let mut long_cycles: Vec<&Cycle> = cycles.too_long().collect();
    long_cycles.sort_by_key(|cycle| Reverse(cycle.length()));
    let shares = budget::share(&long_cycles, cycles.reach(), swaps_left);
    let cut_with_share = |(cycle, swaps)| cut(cycle, swaps, cycles.reach());
    long_cycles
        .into_iter()
        .zip(shares)
        .flat_map(cut_with_share)
        .collect()
}

/// Each swap cuts one piece off the cycle. The pieces are even if the swaps are enough, and
/// otherwise as long as `reach`.
fn cut(cycle: &Cycle, swaps: usize, reach: usize) -> Vec<(Swap, Reason)> {
    let has_enough_swaps = swaps == cycle.swaps_needed(reach);
    let mut uncut = cycle.positions().to_vec();
    let mut cuts = Vec::new();
    for pieces in (2..=swaps + 1).rev() {
        let length = uncut.len();
        let piece = if has_enough_swaps {
            length / pieces
        } else {
            reach
        };
        let rest = length - piece;
        // Any start would do. The middle keeps one position from being in every swap.
        let start = rest / 2;
        let end = start + piece;
        let a = uncut[start].min(uncut[end]);
        let b = uncut[start].max(uncut[end]);
        uncut.drain(start + 1..=end);

        let reason = if has_enough_swaps {
            reason!(
                "swap-even-cut",
                a,
                b,
                length,
                flips = reach,
                pieces,
                piece,
                rest
            )
        } else {
            reason!("swap-rescue", a, b, length, piece)
        };
        cuts.push((Swap::new(a, b), reason));
    }
    cuts
}
