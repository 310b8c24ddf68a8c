//! Find the card: after the solver's swaps, the person hunts the same targets as the solver.

use super::{Act, Ask, Challenge, Difference, Outline, Report, Round, Showing, Stage, Twist};
use crate::trick::random::Random;
use crate::trick::{Card, Game, Outcome, Players, Position, Rules, Setup, Viewer};

const ROUNDS: usize = 5;

/// The solver always wins these, and blind flips find one target in T / n.
pub static LEVELS: [Find; super::LEVELS] = [
    Find { cards: 12, swaps: 2, flips: 4, one_deck: false },
    Find { cards: 20, swaps: 2, flips: 7, one_deck: false },
    Find { cards: 52, swaps: 3, flips: 13, one_deck: false },
    Find { cards: 18, swaps: 2, flips: 6, one_deck: true },
    Find { cards: 52, swaps: 3, flips: 13, one_deck: true },
];

pub struct Find {
    cards: usize,
    swaps: usize,
    flips: usize,
    one_deck: bool,
}

impl Find {
    /// One deck, and `count` targets from two of its longer cycles: short ones would teach nothing.
    fn deal_one_deck(&self, count: usize, random: &mut Random) -> Vec<Setup> {
        loop {
            let setup = Setup::seeded(Rules::nearest(self.cards, self.swaps, self.flips), random.below(1 << 29) as u64);
            let mut cycles = Game::new(setup.clone(), &[]).referee().deck().cycles();
            cycles.retain(|cycle| 2 * cycle.length() > self.flips);
            // Unshuffled, the targets would favour the cycle through position 0.
            random.shuffle(&mut cycles);
            let mut targets: Vec<Position> =
                cycles.iter().take(2).flat_map(|cycle| cycle.positions()).copied().collect();
            if targets.len() >= count {
                random.shuffle(&mut targets);
                let setup = setup.with_players(Players::default().hunted_by_you());
                return targets[..count].iter().map(|target| setup.clone().with_target(target.namesake())).collect();
            }
        }
    }

    /// The earlier round, counted from 0, in which the person turned up this round's target, and where.
    fn seen_before(&self, round: &Round, earlier: &[Round]) -> Option<(usize, Position)> {
        let sighting = |(index, other): (usize, &Round)| {
            let game = other.game();
            game.referee().seen().iter().find(|&&(_, card)| card == round.deal.target()).map(|&(at, _)| (index, at))
        };
        earlier.iter().enumerate().filter(|_| self.one_deck).find_map(sighting)
    }
}

impl Challenge for Find {
    fn outline(&self) -> Outline {
        Outline { cards: self.cards, flips: self.flips, twist: self.one_deck.then_some(Twist::OneDeck) }
    }

    fn deal(&self, random: &mut Random) -> Vec<Setup> {
        let targets_per_deck = if self.one_deck { ROUNDS } else { 1 };
        (0..ROUNDS / targets_per_deck).flat_map(|_| self.deal_one_deck(targets_per_deck, random)).collect()
    }

    fn stage(&self, round: &Round) -> Stage {
        let game = round.game();
        // A hunter even after the verdict, since the next round may use this deck.
        Stage { ask: game.waiting_for().map(|_| Ask::Flip), game, viewer: Viewer::Hunter }
    }

    fn report(&self, round: &Round, earlier: &[Round]) -> Report {
        let (yours, solvers) = (round.game(), solvers_game(round));
        let (your_flips, solvers_flips) = (yours.referee().seen(), solvers.referee().seen());
        let (won, cost, par) = (yours.outcome() == Some(Outcome::Won), your_flips.len(), solvers_flips.len());
        let parting = your_flips.iter().zip(solvers_flips).enumerate().find(|(_, (one, other))| one != other);
        let difference = match (self.seen_before(round, earlier), parting) {
            (Some(_), _) if won && cost < par => Difference::Remembered { saved: par - cost },
            (Some((index, position)), _) => Difference::Forgot { position, round: index + 1 },
            (None, Some((0, (yours, solvers)))) => Difference::WrongStart { yours: yours.0, solvers: solvers.0 },
            (None, Some((index, (yours, solvers)))) => {
                Difference::Strayed { flip: index + 1, yours: yours.0, solvers: solvers.0 }
            }
            (None, None) if won => Difference::FollowedArrows,
            (None, None) => Difference::StoppedEarly { short_by: par - cost },
        };
        let shares_cycle = |other: &Round| solvers_flips.iter().any(|&(_, card)| card == other.deal.target());
        let perfect = if self.one_deck && earlier.iter().any(shares_cycle) { 1 } else { par };
        Report { won, cost, par, perfect, yours: Showing::at_end(yours), solvers: Showing::at_end(solvers), difference }
    }

    fn best_act(&self, round: &Round, earlier: &[Round]) -> Option<Act> {
        let is_new = |flip: &&(Position, Card)| !round.game().referee().seen().contains(flip);
        let next_on_cycle = || solvers_game(round).referee().seen().iter().find(is_new).map(|&(position, _)| position);
        self.seen_before(round, earlier).map(|(_, position)| position).or_else(next_on_cycle).map(Act::Flip)
    }

    fn plays_every_round(&self) -> bool {
        true
    }

    fn stars(&self, cost: usize, par: usize, perfect: usize) -> usize {
        let most_flips =
            if self.one_deck { [par - 1, perfect.midpoint(par), perfect] } else { [usize::MAX, par + 3, par] };
        most_flips.iter().filter(|&&most| cost <= most).count()
    }
}

fn solvers_game(round: &Round) -> Game {
    Game::new(round.deal.clone().with_players(Players::default()), &[])
}
