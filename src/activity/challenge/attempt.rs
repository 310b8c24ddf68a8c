//! An attempt is a level, a seed and a list of acts, as a game is a setup and a list of moves.

use super::{Act, Expected, Level, Round, RoundReport, RoundState, Score};
use crate::trick::{Frame, Move, Random, Reason, Seat, Setup, Stream};

/// This is far more than anyone plays, and few enough to replay at once.
pub const MOST_ACTS: usize = 5000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    level: Level,
    seed: u64,
    acts: Vec<Act>,
    deals: Vec<Setup>,
    earlier: Vec<Round>,
    round: Round,
    is_closed: bool,
}

/// Each hint in a round gives more away than the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    Nudge,
    Idea,
    /// The first two hints are about swapping, so this replaces them when a target is to be named.
    Naming,
    Move(Option<Act>),
}

impl Attempt {
    pub fn new(level: Level, seed: u64) -> Self {
        let deals = level
            .rules()
            .deal(&mut Random::new(seed, Stream::Challenge));
        let round = Round::new(deals[0].clone());
        Self {
            level,
            seed,
            acts: Vec::new(),
            deals,
            earlier: Vec::new(),
            round,
            is_closed: false,
        }
    }

    /// An act that isn't allowed changes nothing, and gives `false`.
    pub fn apply(&mut self, act: Act) -> bool {
        let state = self.state();
        if self.is_full() || !self.is_allowed(act, &state) {
            return false;
        }
        match act {
            Act::Swap(a, b) => {
                self.round.moves.push(Move::swap(a, b));
                self.round.swaps_tried += 1;
            }
            Act::Undo => {
                self.round.moves.pop();
            }
            Act::Done => self.round.moves.push(Move::Done),
            Act::Flip(position) => self.add_to_hunt(&state, Move::flip(position)),
            Act::GiveUp => self.add_to_hunt(&state, Move::Stop),
            Act::Name(_) | Act::Call => self.round.claim = Some(act),
            Act::Hint => self.round.hints += 1,
            Act::Next if self.is_decided() => self.is_closed = true,
            Act::Next => {
                let next = Round::new(self.deals[self.round_index() + 1].clone());
                self.earlier.push(std::mem::replace(&mut self.round, next));
            }
        }
        self.acts.push(act);
        true
    }

    fn is_allowed(&self, act: Act, state: &RoundState) -> bool {
        let Some(expected) = state.expected else {
            return act == Act::Next && !self.is_closed;
        };
        let cards = self.round.deal.rules().cards();
        let has_swaps = state.game.referee().swaps_left() > 0;
        match act {
            Act::Swap(a, b) => expected.is_for_swaps() && has_swaps && a.max(b).index() < cards,
            Act::Undo => expected.is_for_swaps() && !self.round.moves.is_empty(),
            Act::Done => expected.is_for_swaps(),
            Act::Flip(position) => expected == Expected::Flip && position.index() < cards,
            Act::GiveUp => expected == Expected::Flip,
            Act::Name(card) => expected == Expected::Name && card.value() < cards,
            Act::Call => expected == Expected::SwapOrCall,
            Act::Hint => true,
            Act::Next => false,
        }
    }

    /// The solver's swaps come first in the round's moves, though nobody gave them.
    fn add_to_hunt(&mut self, state: &RoundState, next: Move) {
        self.round.moves = state.game.moves();
        self.round.moves.push(next);
    }

    pub fn level(&self) -> Level {
        self.level
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn acts(&self) -> &[Act] {
        &self.acts
    }

    pub fn round(&self) -> &Round {
        &self.round
    }

    /// Rounds are counted from 0.
    pub fn round_index(&self) -> usize {
        self.earlier.len()
    }

    pub fn round_count(&self) -> usize {
        self.deals.len()
    }

    pub fn is_full(&self) -> bool {
        self.acts.len() >= MOST_ACTS
    }

    pub fn is_a_hunt(&self) -> bool {
        self.round.deal.players().second == Seat::You
    }

    /// An attempt is closed once the person has gone on to the results.
    pub fn is_closed(&self) -> bool {
        self.is_closed
    }

    pub fn state(&self) -> RoundState {
        self.level.rules().state(&self.round)
    }

    pub fn prompt(&self, expected: Expected, frame: &Frame) -> Option<Reason> {
        self.level.rules().prompt(expected, frame, &self.earlier)
    }

    pub fn reports(&self) -> Vec<RoundReport> {
        let decided = self
            .earlier
            .iter()
            .chain(self.is_round_decided().then_some(&self.round));
        let report = |(index, round)| self.level.rules().report(round, &self.earlier[..index]);
        decided.enumerate().map(report).collect()
    }

    pub fn best_act(&self) -> Option<Act> {
        self.level.rules().best_act(&self.round, &self.earlier)
    }

    /// A hinted move is shown only until the person does something.
    pub fn hint(&self) -> Option<Hint> {
        let expected = self.state().expected?;
        let was_just_asked = self.acts.last() == Some(&Act::Hint);
        match self.round.hints {
            0 => None,
            // The earlier hints were about swapping, which is over.
            _ if expected == Expected::Name && !was_just_asked => None,
            1 | 2 if expected == Expected::Name => Some(Hint::Naming),
            1 => Some(Hint::Nudge),
            3.. if was_just_asked => Some(Hint::Move(self.best_act())),
            _ => Some(Hint::Idea),
        }
    }

    /// An attempt is at a dead end if it can no longer be won, and yet has rounds left to play.
    pub fn dead_end(&self) -> Option<Reason> {
        if self.is_decided() {
            return None;
        }
        self.level.rules().dead_end(&self.reports(), &self.deals)
    }

    /// There is a score once no round is left to play.
    pub fn score(&self) -> Option<Score> {
        if !self.is_decided() {
            return None;
        }
        let reports = self.reports();
        let rounds = self.round_count();
        let rounds_won = reports.iter().filter(|report| report.won).count();
        let cost = reports.iter().map(|report| report.cost).sum();
        let par = reports.iter().map(|report| report.par).sum();
        let perfect = reports.iter().map(|report| report.perfect).sum();
        let hints_by_round = || {
            self.earlier
                .iter()
                .chain([&self.round])
                .map(|round| round.hints)
        };
        let most_stars = match hints_by_round().max() {
            _ if rounds_won < rounds => 0,
            Some(3..) => 1,
            Some(1..) => 2,
            _ => 3,
        };
        let stars = self.level.rules().stars(cost, par, perfect).min(most_stars);
        let hints = hints_by_round().sum();
        Some(Score {
            stars,
            rounds,
            rounds_won,
            cost,
            par,
            perfect,
            hints,
        })
    }

    fn is_round_decided(&self) -> bool {
        self.state().expected.is_none()
    }

    fn is_decided(&self) -> bool {
        let rules = self.level.rules();
        let is_last_round = self.round_index() + 1 == self.round_count();
        let is_knocked_out =
            || !rules.plays_every_round() && !rules.report(&self.round, &self.earlier).won;
        self.is_round_decided() && (is_last_round || is_knocked_out())
    }
}
