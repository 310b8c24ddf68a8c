use crate::trick::Chance;
use std::ops::RangeInclusive;

/// A cell is a number of swaps and a number of flips.
pub type Cell = (usize, usize);

/// Each shade starts at its percentage. They go from light to dark, so they need no colour vision.
pub const SHADES: [(usize, &str); 6] = [
    (0, "shade-0"),
    (1, "shade-1"),
    (10, "shade-2"),
    (30, "shade-3"),
    (60, "shade-4"),
    (90, "shade-5"),
];
pub const CERTAIN_SHADE: &str = "shade-always";

pub fn shade(chance: Chance) -> &'static str {
    match SHADES
        .iter()
        .rfind(|&&(least, _)| chance.share() * 100.0 >= least as f64)
    {
        Some(&(_, class)) if chance != Chance::Always => class,
        _ => CERTAIN_SHADE,
    }
}

/// Up to `count` numbers are taken, with `middle` as near their middle as the ends allow.
pub fn numbers_around(
    middle: usize,
    range: RangeInclusive<usize>,
    count: usize,
) -> RangeInclusive<usize> {
    let centred_start = (middle + 1).saturating_sub(count.div_ceil(2));
    let last_start = (range.end() + 1).saturating_sub(count);
    let start = centred_start.min(last_start).max(*range.start());
    start..=(start + count - 1).min(*range.end())
}
