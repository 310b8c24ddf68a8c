//! The referee judges every move of a game. Clicks, links, strategies and programs all feed it moves.

use super::{Event, Foul, Move, Outcome, Role, Rules};
use crate::trick::{Card, Deck, Position};
use thiserror::Error;

/// This error says why a deck, rules and a target don't fit together.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum SetupError {
    /// The deck has this many cards, and the rules are for another number.
    #[error("the deck has {0} cards, and the rules are for another number")]
    DeckSize(usize),
    /// The deck has no such card.
    #[error("the target {0} is not in the deck")]
    Target(Card),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum State {
    Turn(Role),
    Over(Outcome),
}

/// The referee is a state machine that holds the real deck and judges one move at a time.
///
/// ```
/// use card_trick::{Card, Deck, Foul, Move, Outcome, Referee, Rules};
///
/// let mut referee = Referee::new(Rules::new(3, 0, 2)?, Deck::new([2, 0, 1])?, Card::new(1))?;
/// assert!(referee.apply(Move::Done).is_ok());
/// assert_eq!(referee.apply(Move::Flip(3)), Err(Foul::InvalidFlip(3)));
/// assert_eq!(referee.outcome(), Some(Outcome::Foul(Foul::InvalidFlip(3))));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Referee {
    rules: Rules,
    deck: Deck,
    target: Card,
    swaps_used: usize,
    seen: Vec<(Position, Card)>,
    state: State,
}

impl Referee {
    /// A game starts with the cards face up and the first player to move.
    pub fn new(rules: Rules, deck: Deck, target: Card) -> Result<Self, SetupError> {
        if deck.size() != rules.cards() {
            return Err(SetupError::DeckSize(deck.size()));
        }
        if target.value() >= rules.cards() {
            return Err(SetupError::Target(target));
        }
        Ok(Self {
            rules,
            deck,
            target,
            swaps_used: 0,
            seen: Vec::new(),
            state: State::Turn(Role::First),
        })
    }

    /// A foul loses the game and moves no card. No move changes a game that is over.
    ///
    /// Using the last flip does not end the game: the player still has to stop, or foul.
    pub fn apply(&mut self, attempt: Move) -> Result<Event, Foul> {
        let result = match (self.turn(), attempt) {
            (Some(Role::First), Move::Swap(a, b)) => self.swap(a, b),
            (Some(Role::First), Move::Done) => {
                self.state = State::Turn(Role::Second);
                Ok(Event::TurnedOver)
            }
            (Some(Role::Second), Move::Flip(position)) => self.flip(position),
            (Some(Role::Second), Move::Stop) => {
                self.state = State::Over(Outcome::NotFound);
                Ok(Event::Stopped)
            }
            _ => Err(Foul::OutOfTurn(attempt)),
        };
        if let Err(foul) = result
            && self.outcome().is_none()
        {
            self.state = State::Over(Outcome::Foul(foul));
        }
        result
    }

    /// The outcome is `None` while the game goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        match self.state {
            State::Turn(_) => None,
            State::Over(outcome) => Some(outcome),
        }
    }

    /// Every flip so far is listed with the card that it showed.
    pub fn seen(&self) -> &[(Position, Card)] {
        &self.seen
    }

    pub(crate) fn turn(&self) -> Option<Role> {
        match self.state {
            State::Turn(role) => Some(role),
            State::Over(_) => None,
        }
    }

    pub(crate) fn rules(&self) -> Rules {
        self.rules
    }

    pub(crate) fn deck(&self) -> &Deck {
        &self.deck
    }

    pub(crate) fn target(&self) -> Card {
        self.target
    }

    pub(crate) fn swaps_left(&self) -> usize {
        self.rules.swaps() - self.swaps_used
    }

    pub(crate) fn flips_left(&self) -> usize {
        self.rules.flips() - self.seen.len()
    }

    fn swap(&mut self, a: i64, b: i64) -> Result<Event, Foul> {
        let (Some(a), Some(b)) = (self.position(a), self.position(b)) else {
            return Err(Foul::InvalidSwap(a, b));
        };
        if self.swaps_left() == 0 {
            return Err(Foul::SwapLimit(a, b));
        }
        self.swaps_used += 1;
        self.deck.swap(a, b);
        Ok(Event::Swapped(a, b))
    }

    fn flip(&mut self, index: i64) -> Result<Event, Foul> {
        let position = self.position(index).ok_or(Foul::InvalidFlip(index))?;
        if self.flips_left() == 0 {
            return Err(Foul::FlipLimit(position));
        }
        let card = self.deck[position];
        self.seen.push((position, card));
        if card == self.target {
            self.state = State::Over(Outcome::Won);
        }
        Ok(Event::Flipped(position, card))
    }

    fn position(&self, index: i64) -> Option<Position> {
        Position::checked(index, self.rules.cards())
    }
}
