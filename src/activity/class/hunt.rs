//! In a class's hunt, every student looks for a number in one deck, each with a referee of their
//! own.

use super::deals::flips_for;
use super::{DeckOrigin, RoomRefusal, RoundId, StudentId};
use crate::trick::{Card, Deck, Move, Outcome, Position, Referee, Setup};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Debug, PartialEq)]
pub struct ClassHunt {
    pub round: RoundId,
    pub origin: DeckOrigin,
    /// When this is set, only the next card on the trail may be flipped. A slip would spoil
    /// everyone's result.
    must_follow: bool,
    deck: Deck,
    hunters: BTreeMap<StudentId, StudentHunt>,
    is_over: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct StudentHunt {
    pub number: Card,
    referee: Referee,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum HuntStatus {
    Hunting,
    Found,
    Missed,
}

impl ClassHunt {
    pub fn new(round: RoundId, origin: DeckOrigin, deck: Deck, must_follow: bool) -> Self {
        Self {
            round,
            origin,
            must_follow,
            deck,
            hunters: BTreeMap::new(),
            is_over: false,
        }
    }

    pub fn deck(&self) -> &Deck {
        &self.deck
    }

    pub fn must_follow(&self) -> bool {
        self.must_follow
    }

    pub fn is_over(&self) -> bool {
        self.is_over
    }

    pub fn hunter(&self, id: StudentId) -> Option<&StudentHunt> {
        self.hunters.get(&id)
    }

    pub fn hunters(&self) -> impl Iterator<Item = (StudentId, &StudentHunt)> {
        self.hunters.iter().map(|(&id, hunter)| (id, hunter))
    }

    pub fn spare_numbers(&self) -> impl Iterator<Item = Card> {
        let holders = self.holders();
        Card::all(self.deck.size()).filter(move |number| holders[number.value()] == 0)
    }

    /// The student gets the lowest of the numbers that the fewest students have.
    pub fn admit(&mut self, id: StudentId) {
        if !self.is_over {
            let holders = self.holders();
            let numbers = Card::all(self.deck.size());
            let number = numbers.min_by_key(|number| holders[number.value()]);
            let hunter = self.new_hunter(number.expect("a deck has cards"));
            self.hunters.insert(id, hunter);
        }
    }

    pub fn dismiss(&mut self, id: StudentId) {
        self.hunters.remove(&id);
        self.end_if_all_have_finished();
    }

    /// The result is `false` if the hunt was already over.
    pub fn end(&mut self) -> bool {
        !std::mem::replace(&mut self.is_over, true)
    }

    /// The result is `false` if the card was already face up.
    pub fn flip(&mut self, id: StudentId, index: usize) -> Result<bool, RoomRefusal> {
        let hunter = self.hunters.get_mut(&id).ok_or(RoomRefusal::TooLate)?;
        if index >= self.deck.size() {
            return Err(RoomRefusal::Invalid);
        }
        let position = Position::new(index as u16);
        if hunter
            .seen()
            .iter()
            .any(|&(flipped, _)| flipped == position)
        {
            return Ok(false);
        }
        if self.is_over || hunter.progress() != HuntStatus::Hunting {
            return Err(RoomRefusal::TooLate);
        }
        if self.must_follow && position != hunter.next_on_trail() {
            return Err(RoomRefusal::OffTheTrail(hunter.next_on_trail().index()));
        }
        hunter.flip(position);
        self.end_if_all_have_finished();
        Ok(true)
    }

    pub fn new_hunter(&self, number: Card) -> StudentHunt {
        let setup = Setup::fitted(self.deck.clone(), 0, flips_for(self.deck.size()));
        let mut referee = setup.with_target(number).referee();
        referee
            .apply(Move::Done)
            .expect("a game starts with the swaps");
        StudentHunt { number, referee }
    }

    fn holders(&self) -> Vec<usize> {
        let mut holders = vec![0; self.deck.size()];
        for hunter in self.hunters.values() {
            holders[hunter.number.value()] += 1;
        }
        holders
    }

    fn end_if_all_have_finished(&mut self) {
        let has_finished = |hunter: &StudentHunt| hunter.progress() != HuntStatus::Hunting;
        if !self.hunters.is_empty() && self.hunters.values().all(has_finished) {
            self.is_over = true;
        }
    }
}

impl StudentHunt {
    pub fn seen(&self) -> &[(Position, Card)] {
        self.referee.seen()
    }

    pub fn progress(&self) -> HuntStatus {
        if self.referee.outcome() == Some(Outcome::Won) {
            HuntStatus::Found
        } else if self.referee.flips_left() == 0 {
            HuntStatus::Missed
        } else {
            HuntStatus::Hunting
        }
    }

    pub fn next_on_trail(&self) -> Position {
        let last_seen = self.seen().last().map(|&(_, card)| card);
        last_seen.unwrap_or(self.number).home()
    }

    pub fn flip(&mut self, position: Position) {
        self.referee
            .apply(Move::flip(position))
            .expect("a hunter who has flips left flips a card of the row");
    }
}
