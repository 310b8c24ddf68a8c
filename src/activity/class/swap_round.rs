//! In the swap round, the class makes one swap in a deck whose longest cycle is too long.

use super::deals::flips_for;
use crate::trick::{Cycles, Deck, Frame, Game, Move, Players, Position, Setup, Viewer};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SwapRound {
    /// These are the deck's values before the swap.
    values: Vec<usize>,
    pub made: Option<(usize, usize)>,
}

fn values_of(deck: &Deck) -> Vec<usize> {
    deck.cards().iter().map(|card| card.value()).collect()
}

pub(super) fn deck_of(values: &[usize]) -> Deck {
    Deck::new(values.iter().map(|&value| value as i64)).expect("a room's decks are whole")
}

/// The lower position comes first, so that a swap has one form.
pub fn ordered((a, b): (usize, usize)) -> (usize, usize) {
    (a.min(b), a.max(b))
}

impl SwapRound {
    pub fn of(deck: &Deck) -> Self {
        Self {
            values: values_of(deck),
            made: None,
        }
    }

    pub fn flips(&self) -> usize {
        flips_for(self.values.len())
    }

    pub fn is_a_swap(&self, (a, b): (usize, usize)) -> bool {
        a != b && a.max(b) < self.values.len()
    }

    pub fn deck_after(&self, swap: Option<(usize, usize)>) -> Deck {
        let mut values = self.values.clone();
        if let Some((a, b)) = swap {
            values.swap(a, b);
        }
        deck_of(&values)
    }

    pub fn cycles_after(&self, swap: Option<(usize, usize)>) -> Cycles {
        self.deck_after(swap).cycles_within(self.flips())
    }

    /// A swap works if it leaves no cycle too long.
    pub fn works(&self, swap: (usize, usize)) -> bool {
        self.cycles_after(Some(swap)).longest() <= self.flips()
    }

    pub fn working_swaps(&self) -> Vec<(usize, usize)> {
        let cycles = self.cycles_after(None);
        let positions = cycles.too_long().flat_map(|cycle| cycle.positions());
        let ring: Vec<usize> = positions.map(|position| position.index()).collect();
        let pairs = (0..ring.len()).flat_map(|last| (0..last).map(move |first| (first, last)));
        // A swap cuts a cycle into the piece between its two cards, and the rest.
        let working = pairs.filter(|(first, last)| {
            (last - first).max(ring.len() - (last - first)) <= self.flips()
        });
        let swaps = working.map(|(first, last)| ordered((ring[first], ring[last])));
        swaps.collect()
    }

    pub fn is_solved(&self) -> bool {
        self.made.is_some_and(|swap| self.works(swap))
    }

    pub fn solvers_swap(&self) -> (usize, usize) {
        let game = Game::new(self.setup(), &[]);
        let (a, b) = game.swaps().next().expect("this deck needs a swap");
        (a.index(), b.index())
    }

    pub fn frame(&self) -> Frame {
        let position = |index| Position::new(index as u16);
        let moves = Vec::from_iter(self.made.map(|(a, b)| Move::swap(position(a), position(b))));
        let setup = self
            .setup()
            .with_players(Players::default().swapped_by_you());
        Game::new(setup, &moves).frame(moves.len(), Viewer::Student)
    }

    fn setup(&self) -> Setup {
        Setup::fitted(deck_of(&self.values), 1, self.flips())
    }
}
