//! In Find the card, the person hunts the same targets as the solver, after the solver's swaps.

use super::{
    Act, Challenge, Expected, LevelRules, LevelSummary, Round, RoundReport, RoundState, Score,
};
use crate::activity::Playback;
use crate::trick::{
    Frame, Game, Outcome, Players, Position, Random, Reason, Rules, Setup, Viewer, reason,
};

const ROUNDS: usize = 5;

/// The solver always wins these levels, and blind flips find one target in T / n.
pub const CHALLENGE: Challenge = Challenge {
    name: "find",
    title: || reason!("find-title"),
    unlisted: &[2, 3],
    levels: [
        &Find::new(12, 2, 4),
        &Find::new(20, 2, 7),
        &Find::new(52, 3, 13),
        &Find::new(18, 2, 6).in_one_deck(),
        &Find::new(52, 3, 13).in_one_deck(),
    ],
};

#[derive(Debug)]
struct Find {
    cards: usize,
    swaps: usize,
    flips: usize,
    /// Every round hunts in the same deck, so remembering pays.
    has_one_deck: bool,
}

/// The person turned up this round's target here, in an earlier round that is counted from 1.
struct Sighting {
    round: usize,
    position: Position,
}

impl Find {
    const fn new(cards: usize, swaps: usize, flips: usize) -> Self {
        Self {
            cards,
            swaps,
            flips,
            has_one_deck: false,
        }
    }

    const fn in_one_deck(self) -> Self {
        Self {
            has_one_deck: true,
            ..self
        }
    }

    /// The targets come from two of the deck's longer cycles, since short ones teach nothing.
    fn deal_one_deck(&self, count: usize, random: &mut Random) -> Vec<Setup> {
        let rules = Rules::nearest(self.cards, self.swaps, self.flips);
        loop {
            let setup = Setup::seeded(rules, random.below(1 << 29) as u64);
            let mut cycles = Game::new(setup.clone(), &[]).referee().deck().cycles();
            cycles.retain(|cycle| 2 * cycle.length() > self.flips);
            // Unshuffled, the targets would favour the cycle through position 0.
            random.shuffle(&mut cycles);
            let mut targets: Vec<Position> = cycles
                .iter()
                .take(2)
                .flat_map(|cycle| cycle.positions())
                .copied()
                .collect();
            if targets.len() >= count {
                random.shuffle(&mut targets);
                let setup = setup.with_players(Players::default().hunted_by_you());
                let hunt = |target: &Position| setup.clone().with_target(target.home_card());
                return targets[..count].iter().map(hunt).collect();
            }
        }
    }

    fn in_same_deck<'a>(&self, earlier: &'a [Round]) -> &'a [Round] {
        if self.has_one_deck { earlier } else { &[] }
    }

    fn sighting(&self, round: &Round, earlier: &[Round]) -> Option<Sighting> {
        (1..)
            .zip(self.in_same_deck(earlier))
            .find_map(|(number, other)| {
                let game = other.game();
                let &(position, _) = game
                    .flips()
                    .iter()
                    .find(|(_, card)| *card == round.deal.target())?;
                Some(Sighting {
                    round: number,
                    position,
                })
            })
    }
}

impl LevelRules for Find {
    fn summary(&self) -> LevelSummary {
        let cards = self.cards;
        let rival = reason!("results-solvers");
        if self.has_one_deck {
            LevelSummary {
                cards,
                feature: reason!("level-one-deck"),
                goal: reason!("find-goal-one-deck"),
                nudge: reason!("find-nudge-one-deck"),
                idea: reason!("find-idea-one-deck"),
                rival,
            }
        } else {
            LevelSummary {
                cards,
                feature: reason!("level-flips", flips = self.flips),
                goal: reason!("find-goal"),
                nudge: reason!("find-nudge"),
                idea: reason!("find-idea"),
                rival,
            }
        }
    }

    fn deal(&self, random: &mut Random) -> Vec<Setup> {
        if self.has_one_deck {
            self.deal_one_deck(ROUNDS, random)
        } else {
            (0..ROUNDS)
                .flat_map(|_| self.deal_one_deck(1, random))
                .collect()
        }
    }

    fn state(&self, round: &Round) -> RoundState {
        let game = round.game();
        let expected = game.waiting_for().is_some().then_some(Expected::Flip);
        // The viewer stays a hunter after the verdict, since the next round may use this deck.
        RoundState {
            game,
            viewer: Viewer::Hunter,
            expected,
        }
    }

    fn prompt(&self, _: Expected, frame: &Frame, earlier: &[Round]) -> Option<Reason> {
        let is_deck_known = !self.in_same_deck(earlier).is_empty();
        (is_deck_known && frame.seen().is_empty()).then(|| reason!("find-same-deck"))
    }

    fn report(&self, round: &Round, earlier: &[Round]) -> RoundReport {
        let yours = round.game();
        let solvers = solvers_game(&round.deal);
        let won = yours.outcome() == Some(Outcome::Won);
        let cost = yours.flips().len();
        let par = solvers.flips().len();
        let sighting = self.sighting(round, earlier);
        let clue = if sighting.is_none() && yours.flips() == solvers.flips() {
            reason!("find-same-flips")
        } else {
            reason!("find-solvers-flips", count = par, flips = solvers.flips())
        };
        let difference = match sighting {
            Some(_) if won && cost < par => reason!("difference-remembered", saved = par - cost),
            Some(Sighting { round, position }) => reason!("difference-forgot", position, round),
            None => compare_hunts(&yours, &solvers),
        };
        // Hunting any card of this cycle has shown all of it.
        let shares_cycle = |other: &Round| {
            solvers
                .flips()
                .iter()
                .any(|&(_, card)| card == other.deal.target())
        };
        let could_remember = self.in_same_deck(earlier).iter().any(shares_cycle);
        RoundReport {
            won,
            cost,
            par,
            perfect: if could_remember { 1 } else { par },
            yours: Playback::at_end(yours).into(),
            rivals: Playback::at_end(solvers).into(),
            difference,
            clue: Some(clue),
        }
    }

    fn best_act(&self, round: &Round, earlier: &[Round]) -> Option<Act> {
        if let Some(Sighting { position, .. }) = self.sighting(round, earlier) {
            return Some(Act::Flip(position));
        }
        let yours = round.game();
        let solvers = solvers_game(&round.deal);
        let mut positions = solvers.flips().iter().map(|&(position, _)| position);
        positions
            .find(|&position| !yours.was_flipped(position))
            .map(Act::Flip)
    }

    fn plays_every_round(&self) -> bool {
        true
    }

    fn dead_end(&self, reports: &[RoundReport], deals: &[Setup]) -> Option<Reason> {
        if reports.iter().any(|report| !report.won) {
            return Some(reason!("find-dead-end-missed"));
        }
        if !self.has_one_deck {
            return None;
        }
        let cost: usize = reports.iter().map(|report| report.cost).sum();
        let par: usize = deals
            .iter()
            .map(|deal| solvers_game(deal).flips().len())
            .sum();
        // With luck, every hunt that is left could take one flip.
        let least_cost = cost + deals.len() - reports.len();
        (least_cost >= par).then(|| reason!("find-dead-end-flips"))
    }

    fn stars(&self, cost: usize, par: usize, perfect: usize) -> usize {
        let most_flips_for_each_star = if self.has_one_deck {
            [par - 1, perfect.midpoint(par), perfect]
        } else {
            [usize::MAX, par + 3, par]
        };
        most_flips_for_each_star
            .iter()
            .filter(|&&most| cost <= most)
            .count()
    }

    fn running_total(&self, reports: &[RoundReport]) -> Option<Reason> {
        let cost: usize = reports.iter().map(|report| report.cost).sum();
        let par: usize = reports.iter().map(|report| report.par).sum();
        self.has_one_deck
            .then(|| reason!("progress-flips", cost, par))
    }

    fn tally(&self, score: Score) -> Reason {
        let Score {
            rounds,
            rounds_won,
            cost,
            par,
            ..
        } = score;
        reason!("summary-flips", rounds_won, rounds, cost, par)
    }

    fn advice(&self, score: Score) -> Reason {
        if self.has_one_deck {
            reason!("advice-remember", perfect = score.perfect)
        } else {
            reason!("advice-flips")
        }
    }
}

fn solvers_game(deal: &Setup) -> Game {
    Game::new(deal.clone().with_players(Players::default()), &[])
}

/// The reason says where the person's hunt first parted from the solver's.
fn compare_hunts(your_game: &Game, solvers_game: &Game) -> Reason {
    let flips = your_game.flips().iter().zip(solvers_game.flips());
    for (flip, (&(yours, _), &(solvers, _))) in (1_usize..).zip(flips) {
        if yours != solvers && flip == 1 {
            return reason!("difference-start", yours, solvers);
        } else if yours != solvers {
            return reason!("difference-strayed", flip, yours, solvers);
        }
    }
    match solvers_game.flips().len() - your_game.flips().len() {
        0 => reason!("difference-followed"),
        _ if your_game.flips().is_empty() => reason!("difference-no-flip"),
        short_by => reason!("difference-stopped", short_by),
    }
}
