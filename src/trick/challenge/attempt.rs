//! An attempt is a level, a seed and a list of acts, as a game is a setup and a list of moves.

use super::{Act, Ask, Level, Report, Round, Stage};
use crate::trick::random::{Random, Stream};
use crate::trick::{Move, Setup};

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
    Move(Option<Act>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    /// None means a loss. A hint leaves two at most, and being shown a move leaves one.
    pub stars: usize,
    pub rounds_won: usize,
    pub cost: usize,
    pub par: usize,
    pub perfect: usize,
    pub hints: usize,
}

impl Attempt {
    pub fn new(level: Level, seed: u64) -> Self {
        let deals = level.challenge().deal(&mut Random::new(seed, Stream::Challenge));
        let round = Round::new(deals[0].clone());
        Self { level, seed, acts: Vec::new(), deals, earlier: Vec::new(), round, is_closed: false }
    }

    /// Returns whether the act was open to the person. If not, nothing changes.
    pub fn apply(&mut self, act: Act) -> bool {
        let Stage { game, ask, .. } = self.stage();
        let (is_decided, round) = (self.is_decided(), &mut self.round);
        let is_in_row = |index: usize| index < round.deal.rules().cards();
        let is_swapping = matches!(ask, Some(Ask::Swap | Ask::SwapOrCall));
        match (act, ask) {
            (Act::Swap(a, b), _) if is_swapping && game.referee().swaps_left() > 0 && is_in_row(a.max(b).index()) => {
                round.moves.push(Move::Swap(a.into(), b.into()));
                round.swaps_tried += 1;
            }
            (Act::Undo, _) if is_swapping && !round.moves.is_empty() => drop(round.moves.pop()),
            (Act::Done, _) if is_swapping => round.moves.push(Move::Done),
            (Act::Flip(position), Some(Ask::Flip)) if is_in_row(position.index()) => {
                round.moves = game.moves_with(Move::Flip(position.into()));
            }
            (Act::GiveUp, Some(Ask::Flip)) => round.moves = game.moves_with(Move::Stop),
            (Act::Name(card), Some(Ask::Name)) if is_in_row(card.value()) => round.claim = Some(act),
            (Act::Call, Some(Ask::SwapOrCall)) => round.claim = Some(act),
            (Act::Hint, Some(_)) => round.hints += 1,
            (Act::Next, None) if !is_decided => {
                let next = Round::new(self.deals[self.earlier.len() + 1].clone());
                self.earlier.push(std::mem::replace(round, next));
            }
            (Act::Next, None) if !self.is_closed => self.is_closed = true,
            _ => return false,
        }
        self.acts.push(act);
        true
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

    /// The round in play, counted from 0, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        (self.earlier.len(), self.deals.len())
    }

    /// Whether the person has gone on to the results.
    pub fn is_closed(&self) -> bool {
        self.is_closed
    }

    pub fn stage(&self) -> Stage {
        self.level.challenge().stage(&self.round)
    }

    /// One for each round that is decided.
    pub fn reports(&self) -> Vec<Report> {
        let decided = self.earlier.iter().chain(self.stage().ask.is_none().then_some(&self.round));
        decided.enumerate().map(|(index, round)| self.level.challenge().report(round, &self.earlier[..index])).collect()
    }

    pub fn best_act(&self) -> Option<Act> {
        self.level.challenge().best_act(&self.round, &self.earlier)
    }

    /// The hint on show. A move is shown only until the person does something.
    pub fn hint(&self) -> Option<Hint> {
        let (ask, was_just_asked) = (self.stage().ask?, self.acts.last() == Some(&Act::Hint));
        match self.round.hints {
            0 => None,
            // The earlier hints were about swapping, which is over.
            _ if ask == Ask::Name && !was_just_asked => None,
            1 => Some(Hint::Nudge),
            3.. if was_just_asked => Some(Hint::Move(self.best_act())),
            _ => Some(Hint::Idea),
        }
    }

    /// The result, once no round is left to play.
    pub fn score(&self) -> Option<Score> {
        let reports = self.is_decided().then(|| self.reports())?;
        let total = |part: fn(&Report) -> usize| reports.iter().map(part).sum();
        let (cost, par, perfect) = (total(|one| one.cost), total(|one| one.par), total(|one| one.perfect));
        let rounds_won = total(|report| report.won.into());
        let hints = || self.earlier.iter().chain([&self.round]).map(|round| round.hints);
        let most_stars = match hints().max() {
            _ if rounds_won < self.deals.len() => 0,
            Some(3..) => 1,
            Some(1..) => 2,
            _ => 3,
        };
        let stars = self.level.challenge().stars(cost, par, perfect).min(most_stars);
        Some(Score { stars, rounds_won, cost, par, perfect, hints: hints().sum() })
    }

    fn is_decided(&self) -> bool {
        let challenge = self.level.challenge();
        let is_out = || !challenge.plays_every_round() && !challenge.report(&self.round, &self.earlier).won;
        self.stage().ask.is_none() && (self.earlier.len() + 1 == self.deals.len() || is_out())
    }
}
