//! Make the swaps: the person gets exactly the swaps that the deck needs, and the solver hunts the hardest target.

use super::{Act, Ask, Challenge, Difference, Outline, Report, Round, Showing, Stage, Twist};
use crate::trick::random::Random;
use crate::trick::{
    CycleStrategy, Deck, Effect, FirstPlayer, Frame, Game, Move, Outcome, Players, Role, Scene, Setup, Viewer,
};

/// Every cycle is a multiple of T, so each swap has to cut off a multiple of T.
/// Every level has a cycle of 3T, where halving fails, and a decoy of exactly T.
pub static LEVELS: [Swaps; super::LEVELS] = [
    Swaps { flips: 3, rounds: [&[2, 1], &[2, 1], &[3]], pen: false },
    Swaps { flips: 4, rounds: [&[2, 2], &[3, 1], &[4]], pen: false },
    Swaps { flips: 5, rounds: [&[3, 1, 1], &[3, 2], &[5]], pen: false },
    Swaps { flips: 7, rounds: [&[2, 1, 1], &[2, 2], &[3, 1]], pen: true },
    Swaps { flips: 13, rounds: [&[2, 1, 1], &[3, 1], &[4]], pen: true },
];

pub struct Swaps {
    flips: usize,
    /// Each round's cycles, in multiples of T.
    rounds: [&'static [usize]; 3],
    pen: bool,
}

impl Challenge for Swaps {
    fn outline(&self) -> Outline {
        let cards = self.flips * self.rounds[0].iter().sum::<usize>();
        Outline { cards, flips: self.flips, twist: self.pen.then_some(Twist::Pen) }
    }

    fn deal(&self, random: &mut Random) -> Vec<Setup> {
        let deal = |multiples: &[usize]| {
            let lengths: Vec<usize> = multiples.iter().map(|multiple| multiple * self.flips).collect();
            let need = multiples.iter().map(|multiple| multiple - 1).sum();
            Setup::fitted(Deck::with_cycles(&lengths, random), need, self.flips)
                .with_players(Players::default().swapped_by_you())
        };
        self.rounds.map(deal).into()
    }

    fn stage(&self, round: &Round) -> Stage {
        let game = against_hardest_target(&round.deal, &round.moves);
        let ask = (game.waiting_for() == Some(Role::First)).then_some(Ask::Swap);
        Stage { game, viewer: if self.pen && ask.is_some() { Viewer::Audience } else { Viewer::Student }, ask }
    }

    fn report(&self, round: &Round, _: &[Round]) -> Report {
        let yours = Showing::after_swaps(against_hardest_target(&round.deal, &round.moves));
        let solvers = against_hardest_target(&round.deal.clone().with_players(Players::default()), &[]);
        let won = yours.game.outcome() == Some(Outcome::Won);
        let waste = |swap| match Frame::new(&yours.game, swap, Viewer::Student).scene {
            Scene::Swap { effect: Some(Effect::Split(one, other)), .. } => match one + other {
                length if length <= self.flips => Some(Difference::NeedlessCut { swap, length }),
                _ => (one % self.flips != 0).then_some(Difference::UnevenCut { swap, pieces: (one, other) }),
            },
            _ => Some(Difference::Joined { swap }),
        };
        let difference = match (1..=yours.step).find_map(waste) {
            Some(waste) => waste,
            None if won => Difference::CleanCuts,
            None => Difference::SwapsUnused { longest: yours.game.final_rings().longest() },
        };
        let par = round.deal.rules().swaps();
        let solvers = Showing::after_swaps(solvers);
        Report { won, cost: round.swaps_tried, par, perfect: par, yours, solvers, difference }
    }

    fn best_act(&self, round: &Round, _: &[Round]) -> Option<Act> {
        let game = round.game();
        let referee = game.referee();
        if game.final_rings().swaps_needed() > referee.swaps_left() {
            return Some(Act::Undo);
        }
        let plan = CycleStrategy::new().plan(referee.deck(), round.deal.rules(), referee.swaps_left());
        Some(plan.first().map(|swap| swap.positions()).map_or(Act::Done, |(a, b)| Act::Swap(a, b)))
    }
}

/// The game in which the target is chosen after the swaps, from the longest cycle that they leave.
fn against_hardest_target(deal: &Setup, moves: &[Move]) -> Game {
    let target = Game::new(deal.clone(), moves).final_rings().hardest_target();
    Game::new(deal.clone().with_target(target), moves)
}
