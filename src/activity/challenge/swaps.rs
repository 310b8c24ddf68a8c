//! In Make the swaps, the person gets exactly the swaps that the deck needs, and the solver hunts
//! the hardest target.

use super::{
    Act, Challenge, Expected, LevelRules, LevelSummary, Round, RoundReport, RoundState, Score,
};
use crate::activity::Playback;
use crate::trick::{
    Deck, Frame, Game, Move, Outcome, Players, Random, Reason, Role, Scene, Setup, SwapEffect,
    Viewer, reason,
};

/// Every cycle is a multiple of T, so each swap has to cut off a multiple of T.
/// Every level has a cycle of 3T, where halving fails, and a decoy of exactly T.
pub const CHALLENGE: Challenge = Challenge {
    name: "swaps",
    title: || reason!("swaps-title"),
    unlisted: &[],
    levels: [
        &Swaps::new(3, [&[2, 1], &[2, 1], &[3]]),
        &Swaps::new(4, [&[2, 2], &[3, 1], &[4]]),
        &Swaps::new(5, [&[3, 1, 1], &[3, 2], &[5]]),
        &Swaps::new(7, [&[2, 1, 1], &[2, 2], &[3, 1]]).with_pen(),
        &Swaps::new(13, [&[2, 1, 1], &[3, 1], &[4]]).with_pen(),
    ],
};

#[derive(Debug)]
struct Swaps {
    flips: usize,
    /// Each round's cycles are given in multiples of T.
    rounds: [&'static [usize]; 3],
    has_pen: bool,
}

impl Swaps {
    const fn new(flips: usize, rounds: [&'static [usize]; 3]) -> Self {
        Self {
            flips,
            rounds,
            has_pen: false,
        }
    }

    const fn with_pen(self) -> Self {
        Self {
            has_pen: true,
            ..self
        }
    }

    /// A swap is wasted if it brings the deck no nearer. `swap` counts from 1.
    fn waste(&self, game: &Game, swap: usize) -> Option<Reason> {
        let flips = self.flips;
        let scene = game.frame(swap, Viewer::Student).scene();
        let Scene::Swap {
            effect: Some(SwapEffect::Split(one, other)),
            ..
        } = scene
        else {
            return Some(reason!("difference-joined", swap));
        };
        if one + other <= flips {
            Some(reason!("difference-needless", swap, length = one + other))
        } else if !one.is_multiple_of(flips) {
            Some(reason!("difference-uneven", swap, one, other, flips))
        } else {
            None
        }
    }
}

impl LevelRules for Swaps {
    fn summary(&self) -> LevelSummary {
        let flips = self.flips;
        LevelSummary {
            cards: flips * self.rounds[0].iter().sum::<usize>(),
            feature: if self.has_pen {
                reason!("level-pen")
            } else {
                reason!("level-flips", flips)
            },
            goal: reason!("swaps-goal"),
            nudge: reason!("swaps-nudge", flips),
            idea: reason!("swaps-idea", flips),
            rival: reason!("results-solvers"),
        }
    }

    fn deal(&self, random: &mut Random) -> Vec<Setup> {
        let deal = |multiples: &[usize]| {
            let lengths: Vec<usize> = multiples
                .iter()
                .map(|multiple| multiple * self.flips)
                .collect();
            let need = multiples.iter().map(|multiple| multiple - 1).sum();
            Setup::fitted(Deck::with_cycles(&lengths, random), need, self.flips)
                .with_players(Players::default().swapped_by_you())
        };
        self.rounds.map(deal).into()
    }

    fn state(&self, round: &Round) -> RoundState {
        let game = against_hardest_target(&round.deal, &round.moves);
        let (viewer, expected) = match game.waiting_for() {
            Some(Role::First) if self.has_pen => (Viewer::Audience, Some(Expected::SwapWithPen)),
            Some(Role::First) => (Viewer::Student, Some(Expected::Swap)),
            _ => (Viewer::Student, None),
        };
        RoundState {
            game,
            viewer,
            expected,
        }
    }

    fn prompt(&self, _: Expected, frame: &Frame, _: &[Round]) -> Option<Reason> {
        let flips = self.flips;
        // Where the rings are hidden, seeing the need is the challenge, and only a hint tells it.
        let need = frame.cycles().map_or(0, |cycles| cycles.swaps_needed());
        Some(match frame.swaps_left() {
            left if need > left => reason!("swaps-dead-end", need, left),
            0 => reason!("swaps-used"),
            left if self.has_pen => reason!("swaps-prompt-pen", left, flips),
            left => reason!("swaps-prompt", left, flips),
        })
    }

    fn report(&self, round: &Round, _: &[Round]) -> RoundReport {
        let flips = self.flips;
        let yours = against_hardest_target(&round.deal, &round.moves);
        let solvers =
            against_hardest_target(&round.deal.clone().with_players(Players::default()), &[]);
        let won = yours.outcome() == Some(Outcome::Won);
        let difference = match (1..=yours.swap_count()).find_map(|swap| self.waste(&yours, swap)) {
            Some(waste) => waste,
            None if won => reason!("difference-clean", flips),
            None => reason!(
                "difference-unused",
                longest = yours.final_cycles().longest(),
                flips
            ),
        };
        let par = round.deal.rules().swaps();
        RoundReport {
            won,
            cost: round.swaps_tried,
            par,
            perfect: par,
            yours: Playback::after_swaps(yours).into(),
            rivals: Playback::after_swaps(solvers).into(),
            difference,
            clue: None,
        }
    }

    fn best_act(&self, round: &Round, _: &[Round]) -> Option<Act> {
        let game = round.game();
        let swaps_left = game.referee().swaps_left();
        if game.final_cycles().swaps_needed() > swaps_left {
            return Some(Act::Undo);
        }
        let plan = game.solver().plan(game.referee().deck(), swaps_left);
        Some(match plan.first().map(|(swap, _)| swap.positions()) {
            Some((a, b)) => Act::Swap(a, b),
            None => Act::Done,
        })
    }

    fn tally(&self, score: Score) -> Reason {
        let Score {
            rounds, cost, par, ..
        } = score;
        let won = reason!("summary-swaps", rounds, cost, par);
        score.broken_streak().unwrap_or(won)
    }
}

/// The target is chosen after the swaps, from the longest cycle that they leave.
fn against_hardest_target(deal: &Setup, moves: &[Move]) -> Game {
    let target = Game::new(deal.clone(), moves)
        .final_cycles()
        .hardest_target();
    Game::new(deal.clone().with_target(target), moves)
}
