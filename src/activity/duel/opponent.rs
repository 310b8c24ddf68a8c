//! The solver chooses a move and gives its reason. A weak solver errs as people do.

use crate::trick::duel::{Horizon, Lengths, Minimax, Split};
use crate::trick::{Random, Reason, Stream, reason};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayStyle {
    /// This opponent takes what it can from the longest cycle, and looks at no other.
    LongestCycle,
    Sees(Horizon),
}

pub struct Opponent<'a> {
    pub style: PlayStyle,
    pub seed: u64,
    pub minimax: &'a Minimax,
}

impl Opponent<'_> {
    /// The choice depends on the lengths and the seed alone, so a deal can be tried beforehand.
    pub fn choose(&self, lengths: Lengths) -> Split {
        let equals = match self.style {
            PlayStyle::LongestCycle => greediest_in_longest(lengths),
            PlayStyle::Sees(horizon) => self.minimax.best_splits(lengths, horizon),
        };
        equals[self.random(lengths).below(equals.len())]
    }

    pub fn random(&self, lengths: Lengths) -> Random {
        let position = self.minimax.number(lengths) as u64;
        Random::numbered(self.seed, Stream::DuelMove, position)
    }

    pub fn explain(&self, lengths: Lengths, split: Split) -> Reason {
        let most = lengths.greatest_take();
        let passes_up = split.take(lengths.limit()) < most;
        let leaves_ripe = lengths.after(split).can_take_whole_cycle();
        match self.style {
            PlayStyle::LongestCycle => reason!("because-longest"),
            PlayStyle::Sees(Horizon::Moves(1)) => reason!("because-greedy"),
            PlayStyle::Sees(_) if passes_up && leaves_ripe => reason!("because-later", most),
            PlayStyle::Sees(_) if passes_up => reason!("because-safe", most),
            PlayStyle::Sees(_) if leaves_ripe => reason!("because-no-better"),
            PlayStyle::Sees(_) => reason!("because-most-and-safe"),
        }
    }
}

fn greediest_in_longest(lengths: Lengths) -> Vec<Split> {
    let longest = lengths.iter().next();
    let mut splits: Vec<Split> = lengths
        .splits()
        .filter(|split| Some(split.length()) == longest)
        .collect();
    let take = |split: &Split| split.take(lengths.limit());
    let most = splits.iter().map(take).max();
    splits.retain(|split| Some(take(split)) == most);
    splits
}
