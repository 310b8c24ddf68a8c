//! The cycle strategy: cut the long cycles, then follow the arrows.

use super::{Solver, budget};
use crate::trick::order::ordered_by;
use crate::trick::{
    Card, Cycle, Deck, FirstPlayer, Flip, FlipReason, Position, Rings, Rules, SecondPlayer, Swap, SwapReason,
};
use std::cmp::Reverse;

/// Both players of the cycle strategy. Its moves are the same on every platform and in every release.
///
/// The first player cuts each cycle longer than T into even pieces, with the fewest swaps.
/// With too few swaps for that, it brings as many targets within reach as any swaps could.
/// The second player starts at the position with the target's number, and goes wherever
/// each card points.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct CycleStrategy;

impl CycleStrategy {
    /// The strategy. It holds no state, so one value can take both seats.
    pub fn new() -> Self {
        Self
    }
}

impl Solver for CycleStrategy {
    fn rings(&self, deck: &Deck, rules: Rules) -> Rings {
        Rings::plain(deck, rules.flips())
    }
}

impl FirstPlayer for CycleStrategy {
    fn plan(&self, deck: &Deck, rules: Rules, swaps_left: usize) -> Vec<Swap> {
        cut_long_cycles(&self.rings(deck, rules), swaps_left)
    }
}

pub(super) fn cut_long_cycles(rings: &Rings, swaps_left: usize) -> Vec<Swap> {
    let long = ordered_by(rings.too_long(), |cycle| Reverse(cycle.length()));
    let shares = budget::share(&long, rings.limit, swaps_left);
    long.into_iter().zip(shares).flat_map(|(cycle, swaps)| cut(cycle, swaps, rings.limit)).collect()
}

/// Cuts `swaps` pieces off a cycle, none longer than `limit`.
fn cut(cycle: &Cycle, swaps: usize, limit: usize) -> Vec<Swap> {
    let finishes = swaps == cycle.swaps_needed(limit);
    let mut rest = cycle.positions().to_vec();
    let cut_off_piece = |pieces: usize| {
        let length = rest.len();
        let piece = if finishes { length / pieces } else { limit };
        let reason =
            if finishes { SwapReason::EvenCut { length, piece, pieces } } else { SwapReason::Rescue { length, piece } };
        // Any start would do. The middle keeps one position from being in every swap.
        let start = (length - piece) / 2;
        let (a, b) = (rest[start], rest[start + piece]);
        rest.drain(start + 1..=start + piece);
        Swap::new(a.min(b), a.max(b)).because(reason)
    };
    (2..=swaps + 1).rev().map(cut_off_piece).collect()
}

impl SecondPlayer for CycleStrategy {
    fn next_flip(&self, rules: Rules, target: Card, seen: &[(Position, Card)]) -> Option<Flip> {
        follow(rules, target, seen, &|card| Some(card.home()))
    }
}

/// The next flip round the target's cycle, where `place` says where a card points.
pub(super) fn follow(
    rules: Rules,
    target: Card,
    seen: &[(Position, Card)],
    place: &dyn Fn(Card) -> Option<Position>,
) -> Option<Flip> {
    let start = place(target).filter(|_| seen.len() < rules.flips())?;
    // Someone else may have made the earlier flips, so walk the known arrows from the start.
    let mut arrows = vec![None; rules.cards()];
    for &(position, card) in seen {
        *arrows.get_mut(position.index())? = place(card);
    }
    let mut flip = Flip::new(start).because(FlipReason::TargetsHome);
    while let Some(next) = arrows.get_mut(flip.position().index())?.take() {
        if next == start {
            return None;
        }
        flip = Flip::new(next).because(FlipReason::PointedAtBy(flip.position()));
    }
    Some(flip)
}
