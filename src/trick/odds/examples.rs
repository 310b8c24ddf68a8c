//! These example games show what a chance means.

use crate::trick::strategy::need_distribution;
use crate::trick::{Chance, Game, Rules, Setup};

/// The typical game is the first shuffle from `seed` on that needs the median number of swaps.
pub fn typical_game(rules: Rules, seed: u64) -> Game {
    let mut chance_so_far = 0.0;
    let median = need_distribution(rules.cards(), rules.flips())
        .iter()
        .position(|chance| {
            chance_so_far += chance;
            chance_so_far >= 0.5
        });
    Game::new(
        Setup::first_needing(rules, seed, |need| Some(need) == median),
        &[],
    )
}

/// The game is the first shuffle from `seed` on that the solver wins. There is none if wins are
/// usual, or too rare to find quickly.
pub fn winning_game(rules: Rules, seed: u64) -> Option<Game> {
    if !(0.01..0.5).contains(&Chance::of(rules).share()) {
        return None;
    }
    let setup = Setup::first_needing(rules, seed, |need| need <= rules.swaps());
    Some(Game::new(setup, &[]))
}

/// The shuffle needs too many swaps and is not the typical one. The solver misses the target.
pub fn defeating_game(rules: Rules, seed: u64) -> Option<Game> {
    // Without a guarantee a single cycle defeats the solver, and one deck in n is a single cycle.
    if rules.guaranteed() {
        return None;
    }
    let seed = typical_game(rules, seed).setup().seed()?.wrapping_add(1);
    let setup = Setup::first_needing(rules, seed, |need| need > rules.swaps());
    let game = Game::new(setup.clone(), &[]);
    let missed = game.final_cycles().too_long().next()?.lowest().home_card();
    Some(Game::new(setup.with_target(missed), &[]))
}
