//! The swaps are shared among the long cycles so that the most targets are saved.
//!
//! Every swap saves `reach` cards wherever it goes, and a cycle's last swap also frees the
//! cards that are left over. So choosing which cycles to finish is a 0/1 knapsack.

use crate::trick::Cycle;

/// Each of `cycles` must be longer than `reach`, and gets the number of swaps to spend on it.
pub fn share(cycles: &[&Cycle], reach: usize, swaps: usize) -> Vec<usize> {
    let needs: Vec<usize> = cycles
        .iter()
        .map(|cycle| cycle.swaps_needed(reach))
        .collect();
    if needs.iter().sum::<usize>() <= swaps {
        return needs;
    }

    // best[i][s] is the most left-over cards that s swaps can free in the first i cycles.
    let mut best = vec![vec![0; swaps + 1]];
    for (index, (cycle, &need)) in cycles.iter().zip(&needs).enumerate() {
        let left_over = cycle.length() - need * reach;
        let mut row = best[index].clone();
        for budget in need..=swaps {
            row[budget] = row[budget].max(best[index][budget - need] + left_over);
        }
        best.push(row);
    }

    let mut shares = vec![0; cycles.len()];
    let mut spare = swaps;
    for index in (0..cycles.len()).rev() {
        if best[index + 1][spare] > best[index][spare] {
            shares[index] = needs[index];
            spare -= needs[index];
        }
    }
    // The spare swaps can't finish another cycle, or the knapsack would have chosen it.
    if let Some(unfinished) = shares.iter_mut().find(|share| **share == 0) {
        *unfinished = spare;
    }
    shares
}
