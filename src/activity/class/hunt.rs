//! In a class's hunt, every student looks for a number in one deck, each with a referee of their
//! own.

use super::deals::flips_for;
use super::{DeckOrigin, RoomRefusal, StudentId};
use crate::trick::{Card, Deck, Move, Outcome, Position, Referee, Setup};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClassHunt {
    pub origin: DeckOrigin,
    /// When this is set, only the next card on the trail may be flipped. A slip would spoil
    /// everyone's result.
    pub must_follow: bool,
    pub deck: Deck,
    pub hunters: BTreeMap<StudentId, StudentHunt>,
    pub last_finder: Option<StudentId>,
    /// In a show of hands, this many say that they have found their card.
    pub hands: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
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
    pub fn new(origin: DeckOrigin, deck: Deck, must_follow: bool) -> Self {
        Self {
            origin,
            must_follow,
            deck,
            hunters: BTreeMap::new(),
            last_finder: None,
            hands: None,
        }
    }

    /// A student with no `number` yet gets the lowest of those that the fewest students have.
    pub fn admit(&mut self, id: StudentId, number: Option<Card>) {
        let hunter = self.new_hunter(number.unwrap_or_else(|| self.rarest_number()));
        self.hunters.insert(id, hunter);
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
        if hunter.has_finished() {
            return Err(RoomRefusal::TooLate);
        }
        if self.must_follow && position != hunter.next_on_trail() {
            return Err(RoomRefusal::OffTheTrail(hunter.next_on_trail().index()));
        }
        hunter.flip(position);
        if hunter.progress() == HuntStatus::Found {
            self.last_finder = Some(id);
        }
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

    fn rarest_number(&self) -> Card {
        let mut holders = vec![0; self.deck.size()];
        for hunter in self.hunters.values() {
            holders[hunter.number.value()] += 1;
        }
        let rarest = Card::all(self.deck.size()).min_by_key(|number| holders[number.value()]);
        rarest.expect("a deck has cards")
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

    pub fn has_finished(&self) -> bool {
        self.progress() != HuntStatus::Hunting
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
