//! This solver plays both roles, for rules in which a header pays.

use super::commentary;
use super::generator::CodebookGenerator;
use super::header::expected_loss;
use super::search::Search;
use crate::trick::strategy::cycle::{cut_long_cycles, next_on_cycle};
use crate::trick::{
    Card, Commentary, Deck, DryRun, Explanation, Frame, Position, Pseudocode, Reason, Rules,
    Solver, Swap, reason,
};

#[derive(Debug)]
pub struct SignalSolver {
    pub rules: Rules,
    pub header_size: usize,
    pub key: i64,
}

impl SignalSolver {
    /// The reach is the flips that are left once the header has been read.
    fn reach(&self) -> usize {
        self.rules.flips() - self.header_size
    }

    fn generator(&self) -> CodebookGenerator {
        CodebookGenerator::new(self.rules.cards(), self.header_size, self.key)
    }
}

impl Solver for SignalSolver {
    fn plan(&self, deck: &Deck, swaps_left: usize) -> Vec<(Swap, Reason)> {
        let Search { swaps, tried, .. } =
            Search::run(deck, self.generator(), self.reach(), swaps_left);
        let mut deck = deck.clone();
        for &(a, b) in &swaps {
            deck.swap(a, b);
        }
        let explanation = self.explain(&deck);
        let need = explanation.cycles().swaps_needed();
        let spare_swaps = swaps_left - swaps.len();

        let mut plan = Vec::new();
        for (index, &(a, b)) in swaps.iter().enumerate() {
            let to_come = swaps.len() - index - 1;
            let reason = if to_come > 0 {
                reason!("signal-to-come", to_come)
            } else if need <= spare_swaps {
                reason!("signal-works", tried, need, reach = self.reach())
            } else {
                reason!("signal-best-seen", tried)
            };
            plan.push((Swap::new(a, b), reason));
        }
        plan.extend(cut_long_cycles(explanation.cycles(), spare_swaps));
        plan
    }

    fn next_flip(&self, target: Card, seen: &[(Position, Card)]) -> Option<Position> {
        let is_found = seen.iter().any(|&(_, card)| card == target);
        if is_found || seen.len() >= self.rules.flips() {
            return None;
        }
        let mut header = Vec::new();
        for position in Position::all(self.header_size) {
            match seen.iter().find(|&&(flipped, _)| flipped == position) {
                Some(&(_, card)) => header.push(card),
                None => return Some(position),
            }
        }
        let codebook = self.generator().codebook(&header);
        next_on_cycle(self.rules, target, seen, |card| codebook.place(card))
    }

    fn explain(&self, deck: &Deck) -> Explanation {
        let codebook = self.generator().codebook(&deck.cards()[..self.header_size]);
        let header = Position::all(self.header_size).collect();
        Explanation::coded(deck, codebook, header, self.reach())
    }

    fn comment(&self, frame: &Frame) -> Commentary {
        commentary::comment(frame)
    }

    fn pseudocode(&self, frame: &Frame) -> Pseudocode {
        commentary::pseudocode(frame)
    }

    fn improvement(&self) -> Option<Reason> {
        Some(reason!("signal-improvement", key = self.key))
    }

    fn estimated_loss(&self) -> Option<f64> {
        Some(expected_loss(self.rules, self.header_size))
    }

    fn dry_run(&self, deck: Deck, swaps: usize) -> DryRun {
        let search = Search::run(&deck, self.generator(), self.reach(), swaps);
        DryRun {
            targets_found: search.found,
            orders_tried: search.tried,
        }
    }
}
