//! A stepper is one game of two programs, with the line and the output that belong to each step.

use super::{TracedMove, TracedRun};
use crate::activity::{Control, Playback};
use crate::trick::judge::{Cause, Ending, Failure, replay};
use crate::trick::{Game, Outcome, Players, Role, Seat, Setup};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stepper {
    playback: Playback,
    failure: Option<Failure>,
    /// There are no traces if the programs played otherwise when the judge's game was repeated.
    traces: Option<Traces>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Traces {
    swaps: TracedRun,
    /// There is no hunt if the first player failed.
    hunt: Option<TracedRun>,
}

impl Stepper {
    /// The stepper opens where things went wrong, or else on the first move.
    pub fn new(setup: Setup, swaps: TracedRun, hunt: Option<TracedRun>) -> Self {
        let hunt_run = hunt.as_ref().map(|hunt| &hunt.run);
        let game = replay(setup.clone(), &swaps.run, hunt_run);
        let is_won = hunt.is_some() && game.outcome() == Some(Outcome::Won);
        let failure = (!is_won).then(|| Failure::new(setup, &swaps.run, hunt_run));
        let playback = failure
            .as_ref()
            .map_or(Playback::paused(game, 1), paused_at_mistake);
        Self {
            playback,
            failure,
            traces: Some(Traces { swaps, hunt }),
        }
    }

    pub fn untraced(failure: &Failure) -> Self {
        Self {
            playback: paused_at_mistake(failure),
            failure: Some(failure.clone()),
            traces: None,
        }
    }

    /// A game repeats the judged one only if it is also lost in the same way.
    pub fn repeats(&self, judged: &Failure) -> bool {
        let is_same = |own: &Failure| own.game == judged.game && own.verdict == judged.verdict;
        self.failure.as_ref().is_some_and(is_same)
    }

    pub fn apply(&mut self, control: Control) {
        self.playback.apply(control);
    }

    pub fn pause(&mut self) {
        self.playback.pause();
    }

    pub fn playback(&self) -> &Playback {
        &self.playback
    }

    pub fn failure(&self) -> Option<&Failure> {
        self.failure.as_ref()
    }

    pub fn is_traced(&self) -> bool {
        self.traces.is_some()
    }

    /// The lit line is the one that made the move on show.
    pub fn lit_line(&self) -> Option<(Role, usize)> {
        let (role, traced) = self.move_on_show()?;
        Some((role, traced.line?))
    }

    /// The line on which a program crashed is marked only once the game has got there.
    pub fn faulty_line(&self) -> Option<(Role, usize)> {
        if !self.playback.is_at_end() {
            return None;
        }
        let failure = self.failure()?;
        match failure.cause {
            Cause::Ending(Ending::Crashed { line, .. }) => failure.fault.zip(line),
            _ => None,
        }
    }

    pub fn has_output(&self) -> bool {
        !self.whole_output().is_empty()
    }

    pub fn output(&self) -> String {
        let swaps = match &self.traces {
            Some(traces) if !self.playback.is_at_end() => &traces.swaps,
            _ => return self.whole_output(),
        };
        match self.move_on_show() {
            Some((Role::First, traced)) => traced.output.clone(),
            Some((Role::Second, traced)) => swaps.run.output.clone() + &traced.output,
            None if self.playback.step() == 0 => String::new(),
            None => swaps.run.output.clone(),
        }
    }

    fn whole_output(&self) -> String {
        match (&self.traces, &self.failure) {
            (Some(Traces { swaps, hunt }), _) => {
                swaps.run.output.clone() + hunt.as_ref().map_or("", |hunt| &hunt.run.output)
            }
            (None, judged) => judged.iter().map(|judged| &*judged.output).collect(),
        }
    }

    /// A foul has no step of its own, and shows at the verdict, which follows the last fair move.
    fn move_on_show(&self) -> Option<(Role, &TracedMove)> {
        let Traces { swaps, hunt } = self.traces.as_ref()?;
        let step = self.playback.step();
        match first_flip_step(self.playback.game()) {
            Some(first_flip) if step >= first_flip => {
                Some((Role::Second, hunt.as_ref()?.trace.get(step - first_flip)?))
            }
            _ => Some((Role::First, swaps.trace.get(step.checked_sub(1)?)?)),
        }
    }
}

/// The target is named between the turn-over and the first flip.
fn first_flip_step(game: &Game) -> Option<usize> {
    Some(game.turn_over_step()? + 2)
}

fn paused_at_mistake(failure: &Failure) -> Playback {
    let game = failure.game.clone();
    let flip_step = |flip: usize| first_flip_step(&game).unwrap_or(1) + flip - 1;
    let step = match failure.cause {
        Cause::Ending(_) if failure.fault == Some(Role::First) => {
            return Playback::at_end(cut_off_after_swaps(&game));
        }
        Cause::Ending(_) | Cause::Foul(_) => game.last_step(),
        Cause::CycleTooLong(_) => first_wasted_swap(&game).unwrap_or(game.swap_count()),
        Cause::TooFewSorted { .. } => game.swap_count(),
        Cause::Strayed { flip, .. } => flip_step(flip),
        Cause::StoppedShort(_) | Cause::OtherMethod { .. } | Cause::Unsearched { .. } => {
            flip_step(game.flips().len())
        }
    };
    Playback::paused(game, step)
}

/// A first player that never returned never had the cards turned over.
fn cut_off_after_swaps(game: &Game) -> Game {
    let players = Players::default().with_seat(Role::First, Seat::You);
    let setup = game.setup().clone().with_players(players);
    Game::new(setup, &game.moves_through(game.swap_count()))
}

/// A wasted swap doesn't lower the number that the deck still needs. Swaps are counted from 1.
fn first_wasted_swap(game: &Game) -> Option<usize> {
    let flips = game.setup().rules().flips();
    let mut deck = game.setup().deck().clone();
    let index = game.swaps().position(|(a, b)| {
        let needed_before = deck.cycles_within(flips).swaps_needed();
        deck.swap(a, b);
        a != b && deck.cycles_within(flips).swaps_needed() >= needed_before
    })?;
    Some(index + 1)
}
