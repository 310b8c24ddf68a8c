//! What went wrong in one game, and which player is at fault.

use crate::trick::{Foul, Game, Move, Outcome, Players, Position, Referee, Rings, Role, Setup};

/// All that a runner reports of one call of a player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    pub moves: Vec<Move>,
    pub ending: Ending,
    /// What it printed, if the runner kept that.
    pub output: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    /// It returned, or was stopped at the move that ended the game.
    Finished,
    /// In the runner's own words, and with the line of the source if it knows one.
    Crashed {
        detail: String,
        line: Option<usize>,
    },
    OutOfTime,
    #[cfg_attr(not(unix), allow(dead_code, reason = "a browser sets no such limit"))]
    OutOfMemory,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    NotFound,
    TooManySwaps,
    TooManyFlips,
    OutOfRange,
    Crash,
    TimeLimit,
    MemoryLimit,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    Foul(Foul),
    Ending(Ending),
    /// The flips followed the target's cycle, and the swaps had left it this long.
    CycleTooLong(usize),
    /// The flips followed the target's cycle, which was short enough, and stopped this many short.
    StoppedShort(usize),
    /// The swaps left no cycle too long, and this flip, counted from 1, left the target's.
    Strayed {
        flip: usize,
        went: Position,
        wanted: Position,
    },
    /// Too little shows that the players use cycles, so the judge can't know what they had agreed.
    OtherMethod {
        lies_at: Position,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failure {
    /// With the programs in both seats, so that it replays as it was.
    pub game: Game,
    pub verdict: Verdict,
    /// `None` if it could be either.
    pub fault: Option<Role>,
    pub cause: Cause,
    pub output: String,
}

impl Run {
    /// The referee after these swaps, which have been accepted, with the cards turned over.
    pub fn handed_over(&self, setup: &Setup) -> Referee {
        let mut referee = setup.referee();
        for &played in self.moves.iter().chain(&[Move::Done]) {
            referee.apply(played).expect("these swaps were accepted");
        }
        referee
    }

    /// Replays the moves. The first one that wins or fouls decides, whatever the program did afterwards.
    pub fn is_accepted_by(&self, mut referee: Referee) -> bool {
        for &played in &self.moves {
            let _ = referee.apply(played);
        }
        match referee.outcome() {
            None => referee.turn() == Some(Role::First) && self.ending == Ending::Finished,
            // Memory is only added up at the end, but was spent before the win.
            Some(outcome) => outcome == Outcome::Won && self.ending != Ending::OutOfMemory,
        }
    }
}

impl Failure {
    /// The last of the runs is the one that was not accepted.
    pub fn new(setup: Setup, swaps: &Run, hunt: Option<&Run>) -> Self {
        let (role, last) = hunt.map_or((Role::First, swaps), |hunt| (Role::Second, hunt));
        let mut moves = swaps.moves.clone();
        hunt.into_iter().for_each(|hunt| moves.extend([Move::Done].iter().chain(&hunt.moves)));
        let game = Game::new(setup.with_players(Players::default().programs_in_both_seats()), &moves);

        let foul = if let Some(Outcome::Foul(foul)) = game.outcome() { Some(foul) } else { None };
        let verdict = match (foul, &last.ending) {
            (Some(Foul::SwapLimit(..) | Foul::OutOfTurn(Move::Swap(..))), _) => Verdict::TooManySwaps,
            (Some(Foul::FlipLimit(_) | Foul::OutOfTurn(_)), _) => Verdict::TooManyFlips,
            (Some(Foul::InvalidSwap(..) | Foul::InvalidFlip(_)), _) => Verdict::OutOfRange,
            (None, Ending::Finished) => Verdict::NotFound,
            (None, Ending::Crashed { .. }) => Verdict::Crash,
            (None, Ending::OutOfTime) => Verdict::TimeLimit,
            (None, Ending::OutOfMemory) => Verdict::MemoryLimit,
        };
        let (fault, cause) = match (foul, &last.ending) {
            // A correct second player may flip until it wins, so a flip too many can be the first player's doing.
            (Some(Foul::FlipLimit(_)), _) | (None, Ending::Finished) => why_missed(&game),
            (Some(foul), _) => (Some(role), Cause::Foul(foul)),
            (None, ending) => (Some(role), Cause::Ending(ending.clone())),
        };
        let output = [Some(swaps), hunt].iter().flatten().map(|run| run.output.as_str()).collect();
        Self { game, verdict, fault, cause, output }
    }
}

/// The judge's blame, for a replay of two programs. A hunt that used every flip shows all that the judge saw.
pub fn evident_fault(game: &Game) -> Option<Role> {
    let players = game.setup().players();
    let is_missed = matches!(game.outcome(), Some(Outcome::NotFound | Outcome::Foul(Foul::FlipLimit(_))));
    let is_evident = is_missed && game.referee().flips_left() == 0 && players == players.programs_in_both_seats();
    is_evident.then(|| why_missed(game).0)?
}

fn why_missed(game: &Game) -> (Option<Role>, Cause) {
    let (target, seen, rings) = (game.setup().target(), game.referee().seen(), game.final_rings());
    let length = rings.length_through(target.home());
    let arrows = [target].into_iter().chain(seen.iter().map(|&(_, card)| card));
    let stray = (1..).zip(seen.iter().zip(arrows)).find(|&(_, (&(went, _), arrow))| went != arrow.home());
    // Other methods also start at the target's position, or leave the cycles short by chance.
    let follows_cycles = seen.len() >= rings.limit.min(2);
    let cuts_cycles = rings.longest() == 1 || Rings::plain(game.setup().deck(), rings.limit).out_of_reach() > 0;
    match stray {
        None if follows_cycles && length > rings.limit => (Some(Role::First), Cause::CycleTooLong(length)),
        None if follows_cycles || seen.is_empty() => (Some(Role::Second), Cause::StoppedShort(length - seen.len())),
        Some((flip, (&(went, _), arrow))) if rings.out_of_reach() == 0 && (cuts_cycles || flip > 2) => {
            (Some(Role::Second), Cause::Strayed { flip, went, wanted: arrow.home() })
        }
        _ => {
            let lies_at = game.referee().deck().position_of(target).expect("a setup's target is in its deck");
            (None, Cause::OtherMethod { lies_at })
        }
    }
}
