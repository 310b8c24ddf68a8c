//! The best sabotage follows from the lengths of the cycles alone.
//!
//! Only joins need be tried. Joining two cycles never lowers the swaps that they need, and whatever
//! some swaps do, joining all the cycles that they touch takes no more swaps and does as much.

pub struct BestJoins {
    /// The solver can be made to need at most this many swaps.
    pub need: usize,
    /// The cycles with these indexes are joined first, if any join helps.
    pub first: Option<(usize, usize)>,
}

pub fn swaps_needed(lengths: &[usize], flips: usize) -> usize {
    lengths
        .iter()
        .map(|length| length.div_ceil(flips) - 1)
        .sum()
}

pub fn best_joins(lengths: &[usize], joins: usize, flips: usize) -> BestJoins {
    let mut best = BestJoins {
        need: swaps_needed(lengths, flips),
        first: None,
    };
    if joins == 0 {
        return best;
    }
    for b in 0..lengths.len() {
        for a in 0..b {
            let mut joined = lengths.to_vec();
            joined[a] += joined.swap_remove(b);
            let need = best_joins(&joined, joins - 1, flips).need;
            if need > best.need {
                best = BestJoins {
                    need,
                    first: Some((a, b)),
                };
            }
        }
    }
    best
}
