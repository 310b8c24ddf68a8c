//! The counter finds how many targets the strategy saves from the cycles' lengths alone.
//!
//! Tests check the count deck by deck against the real players and the referee.

#[derive(Clone, Debug)]
pub struct TargetCounter {
    reach: usize,
    /// Entry s is the most left-over cards that s swaps free, as in `budget.rs`. The buffer is
    /// reused for millions of decks.
    freed: Vec<usize>,
}

impl TargetCounter {
    pub fn new(reach: usize) -> Self {
        Self {
            reach,
            freed: Vec::new(),
        }
    }

    pub fn targets_found(&mut self, lengths: &[u16], swaps: usize) -> usize {
        let reach = self.reach;
        let mut cards = 0;
        let mut cards_in_reach = 0;
        let mut swaps_needed = 0;
        for &length in lengths {
            let length = usize::from(length);
            cards += length;
            if length <= reach {
                cards_in_reach += length;
            } else {
                swaps_needed += (length - 1) / reach;
            }
        }
        if swaps_needed <= swaps {
            cards
        } else {
            cards_in_reach + swaps * reach + self.most_freed(lengths, swaps)
        }
    }

    /// Every swap saves `reach` cards, and finishing a cycle also frees what is left of it.
    fn most_freed(&mut self, lengths: &[u16], swaps: usize) -> usize {
        self.freed.clear();
        self.freed.resize(swaps + 1, 0);
        for &length in lengths {
            let length = usize::from(length);
            if length <= self.reach {
                continue;
            }
            let need = (length - 1) / self.reach;
            let left_over = length - need * self.reach;
            for budget in (need..swaps + 1).rev() {
                self.freed[budget] = self.freed[budget].max(self.freed[budget - need] + left_over);
            }
        }
        self.freed[swaps]
    }
}
