//! Deals that show what a chance means.

use super::exact::{Chance, need_distribution};
use crate::trick::{Game, Rules, Setup};

/// The first shuffle from `seed` on that needs the median number of swaps.
pub fn typical_game(rules: Rules, seed: u64) -> Game {
    let mut so_far = 0.0;
    let median = need_distribution(rules.cards(), rules.flips()).iter().position(|chance| {
        so_far += chance;
        so_far >= 0.5
    });
    Game::new(Setup::first_needing(rules, seed, |need| Some(need) == median), &[])
}

/// The first shuffle from `seed` on that the solver wins, if most are lost but a search would soon find one.
pub fn winning_game(rules: Rules, seed: u64) -> Option<Game> {
    let is_worth_it = (0.01..0.5).contains(&Chance::of(rules).share());
    is_worth_it.then(|| Game::new(Setup::first_needing(rules, seed, |need| need <= rules.swaps()), &[]))
}

/// A shuffle, other than the typical one, that needs too many swaps, with a target that the solver misses.
pub fn defeating_game(rules: Rules, seed: u64) -> Option<Game> {
    let seed = typical_game(rules, seed).setup().seed()?.wrapping_add(1);
    // Unless the win is guaranteed, a single cycle defeats it, and one deck in n is that.
    let setup = (!rules.guaranteed()).then(|| Setup::first_needing(rules, seed, |need| need > rules.swaps()))?;
    let lost = Game::new(setup.clone(), &[]).final_rings().too_long().next()?.positions()[0];
    Some(Game::new(setup.with_target(lost.namesake()), &[]))
}
