//! Some decks are worth sabotaging, and some only look it.

use super::joins::{best_joins, swaps_needed};
use crate::trick::{Deck, Random, Rules};

#[derive(Clone, Copy, PartialEq)]
enum DealKind {
    /// Joining the longest cycles wins.
    Plain,
    /// The deal can be won, but not by joining the longest cycles.
    Trap,
    /// The best sabotage falls one swap short.
    Hopeless,
}

/// The saboteur and then the solver each get the swaps of `rules`.
pub fn deal(rules: Rules, random: &mut Random) -> [Deck; 4] {
    // The last kind is left to chance, so that counting the hopeless deals gives nothing away.
    let any = [DealKind::Plain, DealKind::Trap, DealKind::Hopeless][random.below(3)];
    let mut kinds = [DealKind::Plain, DealKind::Trap, DealKind::Hopeless, any];
    random.shuffle(&mut kinds);
    kinds.map(|wanted| {
        loop {
            let lengths = draw_lengths(rules, random);
            if kind(&lengths, rules) == Some(wanted) {
                return Deck::with_cycles(&lengths, random);
            }
        }
    })
}

/// The lengths are sorted, with the shortest first.
fn draw_lengths(rules: Rules, random: &mut Random) -> Vec<usize> {
    let mut ends: Vec<usize> = (1..rules.cards()).collect();
    random.shuffle(&mut ends);
    ends.truncate(rules.swaps() + 1 + random.below(4));
    ends.extend([0, rules.cards()]);
    ends.sort();
    let mut lengths: Vec<usize> = ends.windows(2).map(|pair| pair[1] - pair[0]).collect();
    lengths.sort();
    lengths
}

fn kind(lengths: &[usize], rules: Rules) -> Option<DealKind> {
    let swaps = rules.swaps();
    let flips = rules.flips();
    // Each join adds one to the need at most, so from here a win has no swap to spare.
    if swaps_needed(lengths, flips) != 1 {
        return None;
    }
    let (shorter, longest) = lengths.split_at(lengths.len() - swaps - 1);
    let longest_joined = [shorter, &[longest.iter().sum()]].concat();
    match best_joins(lengths, swaps, flips).need {
        need if need < swaps => None,
        need if need == swaps => Some(DealKind::Hopeless),
        need if need == swaps_needed(&longest_joined, flips) => Some(DealKind::Plain),
        _ => Some(DealKind::Trap),
    }
}
