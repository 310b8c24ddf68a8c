//! In Stump the solver, the person spoils a deck with a few swaps, the solver gets as many to
//! repair it, and the person names a target that the solver will miss.

mod deals;
mod joins;

use super::{
    Act, Challenge, Expected, LevelRules, LevelSummary, PlayedSide, Round, RoundReport, RoundState,
    Score,
};
use crate::activity::Playback;
use crate::trick::{
    Card, Frame, Game, Move, Outcome, Players, Position, Random, Reason, Rules, Setup, Viewer,
    reason,
};
use joins::{BestJoins, best_joins};

pub const CHALLENGE: Challenge = Challenge {
    name: "stump",
    title: || reason!("stump-title"),
    unlisted: &[],
    levels: [
        &Stump::new(10, 1, 4),
        &Stump::new(16, 1, 6),
        &Stump::new(24, 2, 7),
        &Stump::new(36, 2, 10),
        &Stump::new(52, 3, 11),
    ],
};

#[derive(Debug)]
struct Stump {
    cards: usize,
    swaps: usize,
    flips: usize,
}

impl Stump {
    const fn new(cards: usize, swaps: usize, flips: usize) -> Self {
        Self {
            cards,
            swaps,
            flips,
        }
    }

    fn solvers_game(&self, sabotage: &Game, target: Card) -> Game {
        let setup = Setup::fitted(sabotage.referee().deck().clone(), self.swaps, self.flips);
        Game::new(setup.with_target(target), &[])
    }

    /// The target is one that the solver misses, if there is one.
    fn solvers_worst_game(&self, sabotage: &Game) -> Game {
        let target = self
            .solvers_game(sabotage, Card::new(0))
            .final_cycles()
            .hardest_target();
        self.solvers_game(sabotage, target)
    }

    /// Seating a person stops the game after the solver's swaps, with the cards face up.
    fn solvers_swaps(&self, sabotage: &Game) -> Game {
        let solvers_game = self.solvers_game(sabotage, Card::new(0));
        let setup = solvers_game
            .setup()
            .clone()
            .with_players(sabotage.setup().players());
        Game::new(
            setup,
            &solvers_game.moves_through(solvers_game.swap_count()),
        )
    }

    /// The pair is the lengths of the two cycles that a winning sabotage joins first.
    fn winning_join(&self, deal: &Setup) -> Option<(usize, usize)> {
        let dealt = Game::new(deal.clone(), &[]);
        let lengths = dealt.final_cycles().lengths();
        match best_joins_from(&dealt) {
            BestJoins {
                need,
                first: Some((a, b)),
            } if need > self.swaps => Some((lengths[a], lengths[b])),
            _ => None,
        }
    }

    /// Hunts are compared if the sabotage was enough, and the person named a target.
    fn compare_hunts(&self, round: &Round, target: Card) -> RoundReport {
        let sabotage = sabotage(round);
        let yours = self.solvers_game(&sabotage, target);
        let won = yours.outcome() == Some(Outcome::NotFound);
        let difference = if won {
            reason!(
                "difference-stumped",
                need = sabotage.final_cycles().swaps_needed()
            )
        } else {
            let cycles = yours.final_cycles();
            let length = cycles.length_through(target.home());
            reason!("difference-target", length, longest = cycles.longest())
        };
        let ideal = best_sabotage(&round.deal);
        RoundReport {
            won,
            cost: round.swaps_tried,
            par: self.swaps,
            perfect: self.swaps,
            yours: PlayedSide {
                sabotage: sabotage.swaps().collect(),
                playback: Playback::at_end(yours),
            },
            rivals: PlayedSide {
                sabotage: ideal.swaps().collect(),
                playback: Playback::at_end(self.solvers_worst_game(&ideal)),
            },
            difference,
            clue: None,
        }
    }

    /// Sabotages are compared if the round was called, or the solver could repair the deck.
    fn compare_sabotages(&self, round: &Round) -> RoundReport {
        let yours = sabotage(round);
        let ideal = best_sabotage(&round.deal);
        let need = yours.final_cycles().swaps_needed();
        let best = ideal.final_cycles().swaps_needed();
        let has_called = round.claim == Some(Act::Call);
        let winning_join = self.winning_join(&round.deal);
        let is_hopeless = winning_join.is_none();
        let difference = match winning_join {
            Some((one, other)) if has_called => reason!("difference-wrong-call", best, one, other),
            Some((one, other)) => reason!("difference-mild", need, best, one, other),
            None if has_called => reason!("difference-right-call", best),
            None => reason!("difference-missed-call", best),
        };
        // Trying swaps is the natural way to see that a deal is hopeless, so there they are free.
        let par = if is_hopeless { 0 } else { self.swaps };
        RoundReport {
            won: has_called && is_hopeless,
            cost: if is_hopeless { 0 } else { round.swaps_tried },
            par,
            perfect: par,
            yours: Playback::at_end(yours).into(),
            rivals: Playback::at_end(ideal).into(),
            difference,
            clue: None,
        }
    }
}

impl LevelRules for Stump {
    fn summary(&self) -> LevelSummary {
        LevelSummary {
            cards: self.cards,
            feature: reason!("level-sabotage", yours = self.swaps),
            goal: reason!("stump-goal"),
            nudge: reason!("stump-nudge"),
            idea: reason!("stump-idea", flips = self.flips),
            // The solver is the victim here, so the rival is the best possible saboteur.
            rival: reason!("results-best"),
        }
    }

    fn deal(&self, random: &mut Random) -> Vec<Setup> {
        let players = Players::default().swapped_by_you();
        let decks = deals::deal(Rules::nearest(self.cards, self.swaps, self.flips), random);
        decks
            .map(|deck| Setup::fitted(deck, self.swaps, self.flips).with_players(players))
            .into()
    }

    fn state(&self, round: &Round) -> RoundState {
        let sabotage = sabotage(round);
        let is_sabotage_over = round.moves.last() == Some(&Move::Done);
        let (game, expected) = match round.claim {
            Some(Act::Name(target)) => (self.solvers_game(&sabotage, target), None),
            Some(_) => (sabotage, None),
            None if is_sabotage_over => {
                let game = self.solvers_swaps(&sabotage);
                let can_miss = game.final_cycles().out_of_reach() > 0;
                (game, can_miss.then_some(Expected::Name))
            }
            None => (sabotage, Some(Expected::SwapOrCall)),
        };
        RoundState {
            game,
            viewer: Viewer::Student,
            expected,
        }
    }

    fn prompt(&self, expected: Expected, frame: &Frame, _: &[Round]) -> Option<Reason> {
        Some(if expected == Expected::Name {
            reason!("stump-name")
        } else {
            reason!(
                "stump-prompt",
                left = frame.swaps_left(),
                solvers = self.swaps,
                flips = self.flips
            )
        })
    }

    fn report(&self, round: &Round, _: &[Round]) -> RoundReport {
        match round.claim {
            Some(Act::Name(target)) => self.compare_hunts(round, target),
            _ => self.compare_sabotages(round),
        }
    }

    fn best_act(&self, round: &Round, _: &[Round]) -> Option<Act> {
        let RoundState { game, expected, .. } = self.state(round);
        if expected == Some(Expected::Name) {
            let too_long = game.final_cycles().too_long().next()?;
            Some(Act::Name(too_long.lowest().home_card()))
        } else if self.winning_join(&round.deal).is_none() {
            Some(Act::Call)
        } else if best_joins_from(&game).need <= self.swaps {
            Some(Act::Undo)
        } else {
            Some(next_join(&game).map_or(Act::Done, |(a, b)| Act::Swap(a, b)))
        }
    }

    fn tally(&self, score: Score) -> Reason {
        let Score {
            rounds, cost, par, ..
        } = score;
        let won = reason!("summary-sabotage", rounds, cost, par);
        score.broken_streak().unwrap_or(won)
    }

    /// The sabotaged deck is the deal of the solver's game.
    fn starts_new_game(&self, act: Act) -> bool {
        act == Act::Done
    }
}

fn sabotage(round: &Round) -> Game {
    let swaps = round
        .moves
        .strip_suffix(&[Move::Done])
        .unwrap_or(&round.moves);
    Game::new(round.deal.clone(), swaps)
}

fn best_joins_from(sabotage: &Game) -> BestJoins {
    let cycles = sabotage.final_cycles();
    best_joins(
        &cycles.lengths(),
        sabotage.referee().swaps_left(),
        cycles.reach(),
    )
}

fn next_join(sabotage: &Game) -> Option<(Position, Position)> {
    let (a, b) = best_joins_from(sabotage).first?;
    let cycles = sabotage.final_cycles().all();
    Some((cycles[a].lowest(), cycles[b].lowest()))
}

fn best_sabotage(deal: &Setup) -> Game {
    let mut game = Game::new(deal.clone(), &[]);
    while let Some((a, b)) = next_join(&game) {
        game = game.followed_by(Move::swap(a, b));
    }
    game
}
