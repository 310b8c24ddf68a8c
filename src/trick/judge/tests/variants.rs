//! Each variant changes one thing in the example solution, as a contestant might. `s` and `t` are
//! the task's S and T.

use std::ops::Range;

pub type Cards = [usize; 52];
pub type Swaps = Vec<(usize, usize)>;
/// This is the task's `guess`, which gives `None` where the real one would never return.
pub type Guess<'a> = &'a mut dyn FnMut(usize) -> Option<usize>;

type Cycle = Vec<usize>;

/// A variant replaces one part of the solution.
pub enum Variant {
    /// This function picks the cycles to cut, from the cards and T.
    Finds(fn(&Cards, usize) -> Vec<Cycle>),
    /// This function cuts one cycle, given T.
    Cuts(fn(&[usize], usize) -> Swaps),
    /// This function is the whole first player, given the cards, S and T.
    First(fn(Cards, usize, usize) -> Swaps),
    /// This function is the second player, given S, T and the target.
    Second(fn(usize, usize, usize, Guess) -> Option<()>),
    /// The players sort S cards and search the rest, for the S and T that this function accepts.
    SortsIf(fn(usize, usize) -> bool),
    /// Both players use the T that this function makes of the real S and T.
    Pretends(fn(usize, usize) -> usize),
}
use Variant::{Cuts, Finds, First, Pretends, Second, SortsIf};

impl Variant {
    pub fn swap_cards(&self, cards: Cards, s: usize, t: usize) -> Swaps {
        match self {
            Finds(find) => cut_each(&find(&cards, t), t, cut),
            Cuts(cut) => cut_each(&cycles(&cards), t, *cut),
            First(swap_cards) => swap_cards(cards, s, t),
            SortsIf(is_rich) if is_rich(s, t) => sort(cards, 0..s),
            Pretends(own_t) => solve(cards, own_t(s, t)),
            Second(_) | SortsIf(_) => solve(cards, t),
        }
    }

    pub fn guess_card(&self, s: usize, t: usize, target: usize, guess: Guess) -> Option<()> {
        match self {
            Second(guess_card) => guess_card(s, t, target, guess),
            SortsIf(is_rich) if is_rich(s, t) && target >= s => search(s..52, guess),
            Pretends(own_t) => follow(target, own_t(s, t), guess),
            _ => follow(target, t, guess),
        }
    }
}

#[rustfmt::skip]
pub const WRONG: &[(&str, Variant)] = &[
    ("no cycle starts at 50", Finds(|cards, _| cycles_from(cards, 0..50))),
    ("none starts at 0 or 1", Finds(|cards, _| cycles_from(cards, 2..52))),
    ("starts only in the first half", Finds(|cards, _| cycles_from(cards, 0..26))),
    ("starts only at even positions", Finds(|cards, _| cycles_from(cards, (0..52).step_by(2)))),
    ("starts only before 51 - T", Finds(|cards, t| cycles_from(cards, 0..51 - t))),
    ("starts only before T", Finds(|cards, t| cycles_from(cards, 0..t))),
    ("starts only after T", Finds(|cards, t| cycles_from(cards, t + 1..52))),
    ("only the cycle through 0", Finds(|cards, _| cycles_from(cards, 0..1))),
    ("only the longest", Finds(|cards, _| longest_first(cards).into_iter().take(1).collect())),
    ("only the two longest", Finds(|cards, _| longest_first(cards).into_iter().take(2).collect())),
    ("room for 25 cycles", Finds(|cards, _| cycles(cards).into_iter().take(25).collect())),
    ("room for 50 cycles", Finds(|cards, _| cycles(cards).into_iter().take(50).collect())),
    ("stops at a card in place", Finds(|cards, _| cycles(cards).into_iter().take_while(|cycle| cycle.len() > 1).collect())),
    ("stops at a short cycle", Finds(|cards, t| cycles(cards).into_iter().take_while(|cycle| cycle.len() > t).collect())),
    ("forgets the last cycle", Finds(|cards, _| cycles(cards).into_iter().rev().skip(1).collect())),
    ("never marks a position as seen", Finds(|cards, _| (0..52).flat_map(|start| cycles_from(cards, [start])).collect())),
    ("lists each cycle backwards", Finds(|cards, _| cycles(cards).into_iter().map(|cycle| cycle.into_iter().rev().collect()).collect())),
    ("sorts each cycle's positions", Finds(|cards, _| cycles(cards).into_iter().map(|mut cycle| { cycle.sort(); cycle }).collect())),
    ("keeps the marks in 32 bits", Finds(|cards, _| cycles_from(cards, 0..32))),

    ("cuts pieces of T + 1", Cuts(|cycle, t| cut(cycle, t + 1))),
    ("cuts pieces of T - 1", Cuts(|cycle, t| cut(cycle, (t - 1).max(1)))),
    ("the first cut is one early", Cuts(|cycle, t| cut_at(cycle, (t - 1..cycle.len() - 1).step_by(t)))),
    ("the first cut is one late", Cuts(|cycle, t| cut_at(cycle, (t + 1..cycle.len()).step_by(t)))),
    ("the first cut is at 0", Cuts(|cycle, t| cut_at(cycle, (0..cycle.len()).step_by(t)))),
    ("also cuts at the length", Cuts(|cycle, t| cut_at(cycle, (t..=cycle.len()).step_by(t)))),
    ("never cuts at the last card", Cuts(|cycle, t| cut_at(cycle, (t..cycle.len() - 1).step_by(t)))),
    ("rounds the pieces down", Cuts(|cycle, t| cut_at(cycle, (1..cycle.len() / t).map(|piece| piece * t)))),
    ("doubles the place of the cut", Cuts(|cycle, t| cut_at(cycle, (0..6).map(|k| t << k).filter(|&at| at < cycle.len())))),
    ("cuts once", Cuts(|cycle, t| cut(cycle, t).into_iter().take(1).collect())),
    ("halves once", Cuts(|cycle, t| cut_at(cycle, (cycle.len() > t).then_some(cycle.len() / 2)))),
    ("halves again and again", Cuts(halve)),
    ("cuts only above 26", Cuts(|cycle, t| if cycle.len() > 26 { cut(cycle, t) } else { vec![] })),
    ("leaves pairs alone", Cuts(|cycle, t| if cycle.len() > 2 { cut(cycle, t) } else { vec![] })),
    ("room for 51 cards in a cycle", Cuts(|cycle, t| cut(&cycle[..cycle.len().min(51)], t))),
    ("swaps the indexes, not the positions", Cuts(|cycle, t| (t..cycle.len()).step_by(t).map(|at| (0, at)).collect())),
    ("counts positions from 1", Cuts(|cycle, t| cut(cycle, t).into_iter().map(|(a, b)| (a + 1, b + 1)).collect())),
    ("even pieces, rounded down", Cuts(|cycle, t| {
        let pieces = cycle.len().div_ceil(t);
        cut_at(cycle, (1..pieces).map(|piece| piece * (cycle.len() / pieces)))
    })),
    ("even pieces, one too many", Cuts(|cycle, t| {
        let pieces = cycle.len() / t + 1;
        cut_at(cycle, (1..pieces).map(|piece| piece * cycle.len() / pieces))
    })),

    ("keeps one swap back", First(|cards, s, t| solve(cards, t).into_iter().take(s - 1).collect())),
    ("stops after T swaps", First(|cards, _, t| solve(cards, t).into_iter().take(t).collect())),
    ("room for 50 swaps", First(|cards, _, t| solve(cards, t).into_iter().take(50).collect())),
    ("confuses S with T", First(|cards, s, _| solve(cards, s))),
    ("thinks that doSwap changes its cards", First(|cards, s, t| solve(cards, t).into_iter().take(1).cycle().take(s).collect())),
    ("spends spare swaps on 0 and 1", First(|cards, s, t| solve(cards, t).into_iter().chain([(0, 1); 52]).take(s).collect())),
    ("gives up unless S · T ≥ 52", First(|cards, s, t| if s * t >= 52 { solve(cards, t) } else { vec![] })),
    ("does nothing for T = 51", First(|cards, _, t| if t < 51 { solve(cards, t) } else { vec![] })),
    ("does nothing for S + T > 52 and T > 40", First(|cards, s, t| if s + t > 52 && t > 40 { vec![] } else { solve(cards, t) })),
    ("only sorts from S = 26", First(|cards, s, t| if s >= 26 { sort(cards, 0..s) } else { solve(cards, t) })),
    ("only sorts from S = 49", First(|cards, s, t| if s >= 49 { sort(cards, 0..s) } else { solve(cards, t) })),
    ("sorts 50 cards for T = 1", First(|cards, _, t| if t == 1 { sort(cards, 0..50) } else { solve(cards, t) })),

    ("searches from S + T = 51", SortsIf(|s, t| s + t >= 51)),
    ("searches from S = 46", SortsIf(|s, _| s >= 46)),
    ("searches for S = 13 and T > 27", SortsIf(|s, t| s == 13 && t > 27)),
    ("takes T for 26 whenever S = 1 or 2", Pretends(|s, t| if s <= 2 { 26 } else { t })),
    ("works T out as 52 / (S + 1)", Pretends(|s, _| (52 / (s + 1)).max(1))),
    ("works T out as 52 / (S + 1) + 1", Pretends(|s, _| 52 / (s + 1) + 1)),
    ("takes the smaller of S and T", Pretends(|s, t| s.min(t))),

    ("keeps one flip back", Second(|_, t, target, guess| follow(target, t - 1, guess))),
    ("flips S times", Second(|s, _, target, guess| follow(target, s, guess))),
    ("flips at most 50 times", Second(|_, t, target, guess| follow(target, t.min(50), guess))),
    ("flips at most 26 times", Second(|_, t, target, guess| follow(target, t.min(26), guess))),
    ("starts at position 0", Second(|_, t, _, guess| follow(0, t, guess))),
    ("starts one position late", Second(|_, t, target, guess| follow(target + 1, t, guess))),
    ("flips the first card twice", Second(|_, t, target, guess| { guess(target)?; follow(target, t, guess) })),
    ("takes card 0 for the end", Second(|_, t, target, guess| follow(target, t, &mut |at| guess(at).filter(|&card| card != 0)))),
    ("takes target 0 for none", Second(|_, t, target, guess| if target > 0 { follow(target, t, guess) } else { None })),
    ("searches from the left for T = 51", Second(|_, t, target, guess| if t == 51 { search(0..51, guess) } else { follow(target, t, guess) })),
    ("flips once when S > 40", Second(|s, t, target, guess| follow(target, if s > 40 { 1 } else { t }, guess))),
];

#[rustfmt::skip]
pub const HARMLESS: &[(&str, Variant)] = &[
    ("the solution itself", Cuts(cut)),
    // A cycle that is too long has two cards, so it is found from another position.
    ("no cycle starts at 51", Finds(|cards, _| cycles_from(cards, 0..51))),
    ("no cycle starts at 0", Finds(|cards, _| cycles_from(cards, 1..52))),
    ("starts only before 52 - T", Finds(|cards, t| cycles_from(cards, 0..52 - t))),
    // This order of swaps separates the same positions.
    ("swaps each cut with the one before", Cuts(|cycle, t| (t..cycle.len()).step_by(t).map(|at| (cycle[at - t], cycle[at])).rev().collect())),
    ("even pieces", Cuts(|cycle, t| {
        let pieces = cycle.len().div_ceil(t);
        cut_at(cycle, (1..pieces).map(|piece| piece * cycle.len() / pieces))
    })),
    ("spends spare swaps on 0 and 0", First(|cards, s, t| solve(cards, t).into_iter().chain([(0, 0); 52]).take(s).collect())),
    // No cycle of what is left can be longer than T.
    ("only sorts from S + T = 52", First(|cards, s, t| if s + t >= 52 { sort(cards, 0..s) } else { solve(cards, t) })),
    ("searches from S + T = 52", SortsIf(|s, t| s + t >= 52)),
    ("works T out as 52 / (S + 1), rounded up", Pretends(|s, _| 52_usize.div_ceil(s + 1))),
    // The flip that wins never returns.
    ("would flip T + 1 times", Second(|_, t, target, guess| follow(target, t + 1, guess))),
];

fn solve(cards: Cards, t: usize) -> Swaps {
    cut_each(&cycles(&cards), t, cut)
}

fn cycles(cards: &Cards) -> Vec<Cycle> {
    cycles_from(cards, 0..52)
}

fn cycles_from(cards: &Cards, starts: impl IntoIterator<Item = usize>) -> Vec<Cycle> {
    let mut seen = [false; 52];
    let walk = |mut at: usize| {
        let mut cycle = Vec::new();
        while !seen[at] {
            seen[at] = true;
            cycle.push(at);
            at = cards[at];
        }
        (!cycle.is_empty()).then_some(cycle)
    };
    starts.into_iter().filter_map(walk).collect()
}

fn longest_first(cards: &Cards) -> Vec<Cycle> {
    let mut cycles = cycles(cards);
    cycles.sort_by_key(|cycle| std::cmp::Reverse(cycle.len()));
    cycles
}

fn cut_each(cycles: &[Cycle], t: usize, cut: fn(&[usize], usize) -> Swaps) -> Swaps {
    cycles.iter().flat_map(|cycle| cut(cycle, t)).collect()
}

fn cut(cycle: &[usize], t: usize) -> Swaps {
    cut_at(cycle, (t..cycle.len()).step_by(t))
}

fn cut_at(cycle: &[usize], indexes: impl IntoIterator<Item = usize>) -> Swaps {
    let swap = |index: usize| (cycle[0], cycle[index % cycle.len()]);
    indexes.into_iter().map(swap).collect()
}

fn halve(cycle: &[usize], t: usize) -> Swaps {
    if cycle.len() <= t {
        return Vec::new();
    }
    let (one, other) = cycle.split_at(cycle.len() / 2);
    let swap = (one[one.len() - 1], other[other.len() - 1]);
    [vec![swap], halve(one, t), halve(other, t)].concat()
}

fn sort(mut cards: Cards, positions: Range<usize>) -> Swaps {
    let fetch = |at: usize| {
        let from = cards.iter().position(|&card| card == at).unwrap();
        cards.swap(at, from);
        (at, from)
    };
    positions.map(fetch).collect()
}

fn follow(start: usize, flips: usize, guess: Guess) -> Option<()> {
    (0..flips).try_fold(start, |at, _| guess(at)).map(drop)
}

fn search(mut positions: Range<usize>, guess: Guess) -> Option<()> {
    positions.try_for_each(|at| guess(at).map(drop))
}
