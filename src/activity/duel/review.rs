//! A review sets each move of a finished duel beside the best play.

use super::{Duel, Side, Turn};
use crate::trick::duel::{Horizon, Lengths, Split};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    /// An outlook is your final lead if both play best. The deal has one, and so has each move.
    pub outlooks: Vec<i32>,
    /// The result never changed after this move, which is counted from 0.
    pub turning_point: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveQuality {
    Best,
    /// A slip cost cards, but not the game.
    Slip,
    /// A blunder turned a win into a draw or a loss, or a draw into a loss.
    Blunder,
}

/// A continuation is one move, and the best play for both sides after it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Continuation {
    pub moves: Vec<(Side, Split)>,
    /// Your score comes before the opponent's.
    pub scores: [usize; 2],
}

impl Review {
    pub fn of(duel: &Duel) -> Self {
        let outlook = |moves: usize, lengths: Lengths, mover: Side| {
            let [yours, theirs] = Side::BOTH.map(|side| duel.score_after(moves, side) as i32);
            yours - theirs + mover.signed(duel.minimax().value(lengths, Horizon::End))
        };
        let before = |(index, turn): (usize, &Turn)| outlook(index, turn.before, turn.side);
        let mut outlooks: Vec<i32> = duel.turns().iter().enumerate().map(before).collect();
        outlooks.push(outlook(duel.turns().len(), duel.lengths(), Side::You));
        let turning_point = outlooks
            .windows(2)
            .rposition(|pair| pair[0].signum() != pair[1].signum());
        Self {
            outlooks,
            turning_point,
        }
    }

    pub fn quality(&self, index: usize) -> MoveQuality {
        let before = self.outlooks[index];
        let after = self.outlooks[index + 1];
        if before.signum() != after.signum() {
            MoveQuality::Blunder
        } else if before != after {
            MoveQuality::Slip
        } else {
            MoveQuality::Best
        }
    }

    /// A review opens at the turning point, or else at your costliest slip.
    pub fn most_telling(&self) -> usize {
        let moves = 0..self.outlooks.len() - 1;
        let change = |&index: &usize| self.outlooks[index + 1] - self.outlooks[index];
        self.turning_point
            .or(moves.min_by_key(change).filter(|index| change(index) < 0))
            .unwrap_or(0)
    }
}

impl Continuation {
    /// The continuation starts with the move that was made at `index`.
    pub fn as_played(duel: &Duel, index: usize) -> Self {
        Self::starting_with(duel, index, duel.turns()[index].split)
    }

    /// The continuation starts with the best move at `index`, or the one made if none is better.
    pub fn best(duel: &Duel, index: usize) -> Self {
        let Turn { before, split, .. } = duel.turns()[index];
        let worth = |split| duel.minimax().worth(before, split, Horizon::End);
        let best = duel.minimax().best_splits(before, Horizon::End)[0];
        let first = if worth(best) > worth(split) {
            best
        } else {
            split
        };
        Self::starting_with(duel, index, first)
    }

    pub fn first_split(&self) -> Split {
        self.moves[0].1
    }

    fn starting_with(duel: &Duel, index: usize, first: Split) -> Self {
        let turn = &duel.turns()[index];
        let mut line = Self {
            moves: Vec::new(),
            scores: Side::BOTH.map(|side| duel.score_after(index, side)),
        };
        let mut lengths = turn.before;
        let mut side = turn.side;
        let mut next = Some(first);
        while let Some(split) = next {
            line.moves.push((side, split));
            line.scores[side as usize] += split.take(duel.limit());
            lengths = lengths.after(split);
            side = side.other();
            let best = duel.minimax().best_splits(lengths, Horizon::End);
            next = best.first().copied();
        }
        line
    }
}
