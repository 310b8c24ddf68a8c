//! Stump the solver: the person spoils a deck with a few swaps, then names a target that the solver will miss.
//!
//! Only joins need be tried. Joining two cycles never lowers the swaps that they need, and whatever
//! some swaps do, joining all the cycles that they touch takes no more swaps and does at least as much.

use super::{Act, Ask, Challenge, Difference, Outline, Report, Round, Showing, Stage, Twist};
use crate::trick::order::ordered_by;
use crate::trick::random::Random;
use crate::trick::{Card, Cycle, Deck, Game, Move, Outcome, Players, Rings, Setup, Viewer};

pub static LEVELS: [Stump; super::LEVELS] = [
    Stump { cards: 10, yours: 1, solvers: 1, flips: 4 },
    Stump { cards: 16, yours: 1, solvers: 1, flips: 6 },
    Stump { cards: 24, yours: 2, solvers: 2, flips: 7 },
    Stump { cards: 36, yours: 2, solvers: 2, flips: 10 },
    Stump { cards: 52, yours: 3, solvers: 3, flips: 11 },
];

pub struct Stump {
    cards: usize,
    yours: usize,
    solvers: usize,
    flips: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Deal {
    /// Joining the longest cycles wins.
    Plain,
    /// It can be won, but not by joining the longest cycles.
    Trap,
    /// The best sabotage falls one swap short.
    Hopeless,
}

impl Stump {
    fn need(&self, lengths: &[usize]) -> usize {
        lengths.iter().map(|length| length.div_ceil(self.flips) - 1).sum()
    }

    /// The most swaps that `joins` can make the solver need, and the two cycles to join first.
    fn best(&self, lengths: &[usize], joins: usize) -> (usize, Option<(usize, usize)>) {
        let mut best = (self.need(lengths), None);
        for (a, b) in (0..lengths.len()).flat_map(|b| (0..b).map(move |a| (a, b))).filter(|_| joins > 0) {
            let mut joined = lengths.to_vec();
            joined[a] += joined.swap_remove(b);
            let (need, _) = self.best(&joined, joins - 1);
            if need > best.0 {
                best = (need, Some((a, b)));
            }
        }
        best
    }

    fn draw_lengths(&self, wanted: Deal, random: &mut Random) -> Vec<usize> {
        loop {
            let mut ends: Vec<usize> = (1..self.cards).collect();
            random.shuffle(&mut ends);
            ends.truncate(self.yours + 1 + random.below(4));
            ends.extend([0, self.cards]);
            let ends = ordered_by(ends, |&end| end);
            let lengths = ordered_by(ends.windows(2).map(|pair| pair[1] - pair[0]), |&length| length);
            // Every deal starts equally far from a win, and each swap gains one at most: none is to spare.
            if self.need(&lengths) + self.yours != self.solvers + 1 {
                continue;
            }
            let (short, longest) = lengths.split_at(lengths.len() - self.yours - 1);
            let deal = match self.best(&lengths, self.yours).0 {
                best if best < self.solvers => continue,
                best if best == self.solvers => Deal::Hopeless,
                best if best == self.need(short) + self.need(&[longest.iter().sum()]) => Deal::Plain,
                _ => Deal::Trap,
            };
            if deal == wanted {
                return lengths;
            }
        }
    }

    /// The person's swaps, with the cards still face up.
    fn sabotage(&self, round: &Round) -> Game {
        Game::new(round.deal.clone(), round.moves.strip_suffix(&[Move::Done]).unwrap_or(&round.moves))
    }

    /// The solver's whole game on the deck that `sabotage` leaves.
    fn answer(&self, sabotage: &Game, target: Card) -> Game {
        let setup = Setup::fitted(sabotage.referee().deck().clone(), self.solvers, self.flips);
        Game::new(setup.with_target(target), &[])
    }

    /// A card of the longest cycle that the solver leaves.
    fn missed_target(&self, sabotage: &Game) -> Card {
        self.answer(sabotage, Card::new(0)).final_rings().hardest_target()
    }

    fn next_join(&self, sabotage: &Game) -> Option<Act> {
        let rings = sabotage.final_rings();
        let (_, join) = self.best(&lengths(&rings), sabotage.referee().swaps_left());
        join.map(|(a, b)| Act::Swap(rings.cycles[a].positions()[0], rings.cycles[b].positions()[0]))
    }

    fn best_sabotage(&self, deal: &Setup) -> Game {
        let mut game = Game::new(deal.clone(), &[]);
        while let Some(Act::Swap(a, b)) = self.next_join(&game) {
            game = Game::new(deal.clone(), &game.moves_with(Move::Swap(a.into(), b.into())));
        }
        game
    }
}

fn lengths(rings: &Rings) -> Vec<usize> {
    rings.cycles.iter().map(Cycle::length).collect()
}

impl Challenge for Stump {
    fn outline(&self) -> Outline {
        let twist = Some(Twist::Sabotage { yours: self.yours, solvers: self.solvers });
        Outline { cards: self.cards, flips: self.flips, twist }
    }

    fn deal(&self, random: &mut Random) -> Vec<Setup> {
        // The last is left to chance, so that counting the hopeless deals gives nothing away.
        let all = [Deal::Plain, Deal::Trap, Deal::Hopeless];
        let mut deals = [Deal::Plain, Deal::Trap, Deal::Hopeless, all[random.below(3)]];
        random.shuffle(&mut deals);
        let deal = |wanted| {
            let deck = Deck::with_cycles(&self.draw_lengths(wanted, random), random);
            Setup::fitted(deck, self.yours, self.flips).with_players(Players::default().swapped_by_you())
        };
        deals.map(deal).into()
    }

    fn stage(&self, round: &Round) -> Stage {
        let sabotage = self.sabotage(round);
        let (game, ask) = match round.claim {
            Some(Act::Name(target)) => (self.answer(&sabotage, target), None),
            Some(_) => (sabotage, None),
            None if round.moves.last() != Some(&Move::Done) => (sabotage, Some(Ask::SwapOrCall)),
            None => {
                // Seating a person stops the game after the solver's swaps, with the cards face up.
                let Showing { game, step } = Showing::after_swaps(self.answer(&sabotage, Card::new(0)));
                let setup = game.setup().clone().with_players(round.deal.players());
                let can_miss = game.final_rings().out_of_reach() > 0;
                (Game::new(setup, &game.moves_through(step)), can_miss.then_some(Ask::Name))
            }
        };
        Stage { game, viewer: Viewer::Student, ask }
    }

    fn report(&self, round: &Round, _: &[Round]) -> Report {
        let (mut yours, mut ideal) = (self.sabotage(round), self.best_sabotage(&round.deal));
        let (need, best) = (yours.final_rings().swaps_needed(), ideal.final_rings().swaps_needed());
        let dealt = lengths(&Game::new(round.deal.clone(), &[]).final_rings());
        let winning_join =
            self.best(&dealt, self.yours).1.filter(|_| best > self.solvers).map(|(a, b)| (dealt[a], dealt[b]));
        let difference = match (round.claim, winning_join) {
            (Some(Act::Name(target)), _) => {
                // The sabotage was enough, so the hunts are what there is to compare.
                (yours, ideal) = (self.answer(&yours, target), self.answer(&ideal, self.missed_target(&ideal)));
                let rings = yours.final_rings();
                match yours.outcome() {
                    Some(Outcome::NotFound) => Difference::Stumped { need },
                    _ => Difference::WrongTarget {
                        length: rings.length_through(target.home()),
                        longest: rings.longest(),
                    },
                }
            }
            (Some(_), Some(join)) => Difference::WrongCall { best, join },
            (Some(_), None) => Difference::RightCall { best },
            (None, Some(join)) => Difference::TooMild { need, best, join },
            (None, None) => Difference::MissedCall { best },
        };
        let won = matches!(difference, Difference::Stumped { .. } | Difference::RightCall { .. });
        // Trying swaps is the natural way to see that a deal is hopeless, so there they are free.
        let (cost, par) = if winning_join.is_some() { (round.swaps_tried, self.yours) } else { (0, 0) };
        Report {
            won,
            cost,
            par,
            perfect: par,
            yours: Showing::at_end(yours),
            solvers: Showing::at_end(ideal),
            difference,
        }
    }

    fn best_act(&self, round: &Round, _: &[Round]) -> Option<Act> {
        let Stage { game, ask, .. } = self.stage(round);
        let rings = game.final_rings();
        if ask == Some(Ask::Name) {
            return rings.too_long().next().map(|cycle| Act::Name(cycle.positions()[0].namesake()));
        }
        if self.best_sabotage(&round.deal).final_rings().swaps_needed() <= self.solvers {
            Some(Act::Call)
        } else if self.best(&lengths(&rings), game.referee().swaps_left()).0 <= self.solvers {
            Some(Act::Undo)
        } else {
            self.next_join(&game).or(Some(Act::Done))
        }
    }
}
