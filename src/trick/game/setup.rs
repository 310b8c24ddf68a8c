//! A setup holds everything about a game that is settled before the first move.

use super::{Referee, Role, Rules, SetupError, Solver, Strategy};
use crate::trick::{Card, Deck, Random, Stream};
use std::rc::Rc;

/// A seat says who plays a role.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Seat {
    #[default]
    Solver,
    You,
    /// A contestant's program is known only by the moves that it made.
    Program,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Players {
    pub first: Seat,
    pub second: Seat,
    pub strategy: Strategy,
    /// The players agree on this key beforehand, for a strategy that needs one.
    pub key: i64,
}

impl Players {
    pub fn seat(self, role: Role) -> Seat {
        match role {
            Role::First => self.first,
            Role::Second => self.second,
        }
    }

    pub fn solver_in_both_seats(self) -> Self {
        self.with_seats(Seat::Solver, Seat::Solver)
    }

    pub fn programs_in_both_seats(self) -> Self {
        self.with_seats(Seat::Program, Seat::Program)
    }

    pub fn hunted_by_you(self) -> Self {
        self.with_seats(Seat::Solver, Seat::You)
    }

    pub fn swapped_by_you(self) -> Self {
        self.with_seats(Seat::You, Seat::Solver)
    }

    /// A program made its moves for one game only. The solver stands in for it in any other.
    pub fn without_programs(self) -> Self {
        let replaced = |seat| match seat {
            Seat::Program => Seat::Solver,
            other => other,
        };
        self.with_seats(replaced(self.first), replaced(self.second))
    }

    pub fn with_seat(self, role: Role, seat: Seat) -> Self {
        match role {
            Role::First => self.with_seats(seat, self.second),
            Role::Second => self.with_seats(self.first, seat),
        }
    }

    fn with_seats(self, first: Seat, second: Seat) -> Self {
        Self {
            first,
            second,
            ..self
        }
    }
}

/// A setup's rules, deck and target always fit each other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    rules: Rules,
    deck: Deck,
    seed: Option<u64>,
    target: Card,
    players: Players,
}

impl Setup {
    pub fn new(rules: Rules, deck: Deck, target: Card) -> Result<Self, SetupError> {
        Referee::new(rules, deck.clone(), target)?;
        let setup = Self::fitted(deck, rules.swaps(), rules.flips());
        Ok(setup.with_target(target))
    }

    /// The limits are the valid ones nearest to these, and the target is card 0.
    pub fn fitted(deck: Deck, swaps: usize, flips: usize) -> Self {
        let rules = Rules::nearest(deck.size(), swaps, flips);
        Self {
            rules,
            deck,
            seed: None,
            target: Card::new(0),
            players: Players::default(),
        }
    }

    pub fn seeded(rules: Rules, seed: u64) -> Self {
        let deck = Deck::shuffled(rules.cards(), seed).expect("rules hold a valid deck size");
        Self {
            seed: Some(seed),
            target: draw_target(rules.cards(), seed),
            ..Self::fitted(deck, rules.swaps(), rules.flips())
        }
    }

    /// Shuffles are tried from `seed` on until one needs a wanted number of swaps.
    /// One has to exist.
    pub fn first_needing(rules: Rules, seed: u64, is_wanted: impl Fn(usize) -> bool) -> Self {
        (0..)
            .map(|later| Self::seeded(rules, seed.wrapping_add(later)))
            .find(|setup| is_wanted(setup.deck.cycles_within(rules.flips()).swaps_needed()))
            .expect("the seeds don't run out")
    }

    /// A target that is not in the deck is ignored.
    pub fn with_target(self, target: Card) -> Self {
        if target.value() < self.rules.cards() {
            Self { target, ..self }
        } else {
            self
        }
    }

    /// Invalid limits give way to the nearest valid ones.
    pub fn with_limits(self, swaps: usize, flips: usize) -> Self {
        Self {
            rules: Rules::nearest(self.rules.cards(), swaps, flips),
            ..self
        }
    }

    pub fn with_players(self, players: Players) -> Self {
        Self { players, ..self }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The deck is as it was dealt, before any swap.
    pub fn deck(&self) -> &Deck {
        &self.deck
    }

    /// A deck that was given card by card has no seed.
    pub fn seed(&self) -> Option<u64> {
        self.seed
    }

    pub fn target(&self) -> Card {
        self.target
    }

    pub fn players(&self) -> Players {
        self.players
    }

    pub fn solver(&self) -> Rc<dyn Solver> {
        (self.players.strategy.solver)(self.rules, self.players.key)
    }

    pub fn referee(&self) -> Referee {
        Referee::new(self.rules, self.deck.clone(), self.target)
            .expect("a setup is checked when it is made")
    }
}

pub fn draw_target(cards: usize, seed: u64) -> Card {
    Card::new(Random::new(seed, Stream::Target).below(cards) as u16)
}
