//! A game is its setup plus a list of moves. The solver fills in its own.

use super::{Event, Explanation, Move, Outcome, Phase, Referee, Role, Seat, Setup, Solver, Swap};
use crate::trick::{Card, Cycles, Deck, Position, Reason};
use std::cell::OnceCell;
use std::collections::VecDeque;
use std::rc::Rc;

#[derive(Clone, Debug)]
pub(super) enum GameStep {
    Deal,
    Swap {
        a: Position,
        b: Position,
        reason: Option<Reason>,
    },
    TurnOver,
    Target,
    Flip {
        position: Position,
        card: Card,
        is_solvers: bool,
    },
    Verdict(Outcome),
}

impl GameStep {
    pub fn phase(&self) -> Phase {
        match self {
            Self::Deal => Phase::Deal,
            Self::Swap { .. } => Phase::Swaps,
            Self::TurnOver => Phase::TurnOver,
            Self::Target => Phase::Target,
            Self::Flip { .. } => Phase::Flips,
            Self::Verdict(_) => Phase::Verdict,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct PlayedMove {
    played: Move,
    role: Role,
    /// This step is the first to show the move.
    step: usize,
    /// The seat would have made this move without being told.
    is_seats_own: bool,
}

/// Each order of the cards is analysed when a frame first needs it.
#[derive(Clone, Debug, Default)]
struct Analysis {
    explanation: OnceCell<Explanation>,
    arranged_cycles: OnceCell<Rc<Cycles>>,
}

/// A game is played as far as it can go: to its end, or until a person has to move.
#[derive(Clone, Debug)]
pub struct Game {
    setup: Setup,
    solver: Rc<dyn Solver>,
    referee: Referee,
    moves: Vec<PlayedMove>,
    steps: Vec<GameStep>,
    /// The deal has an analysis, and so has each swap after it.
    analyses: Vec<Analysis>,
}

/// Everything else follows from the setup and the moves.
impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        self.setup == other.setup && self.moves == other.moves
    }
}

impl Eq for Game {}

impl Game {
    /// After the `given` moves, whoever has the seat goes on. Moves after the end are dropped.
    pub fn new(setup: Setup, given: &[Move]) -> Self {
        let mut game = Self {
            solver: setup.solver(),
            referee: setup.referee(),
            setup,
            moves: Vec::new(),
            steps: vec![GameStep::Deal],
            analyses: vec![Analysis::default()],
        };
        let mut given = given.iter().copied();
        let mut plan = None;
        while let Some(role) = game.referee.turn() {
            let (own_move, reason) = game.seats_own_move(role, &mut plan).unzip();
            let Some(played) = given.next().or(own_move) else {
                break;
            };
            let is_seats_own = Some(played) == own_move;
            let step = game.steps.len();
            game.moves.push(PlayedMove {
                played,
                role,
                step,
                is_seats_own,
            });
            if is_seats_own {
                game.add_steps(played, reason.flatten(), true);
            } else {
                game.add_steps(played, None, false);
                // The solver has to start again from what someone else did.
                plan = None;
            }
        }
        game
    }

    /// A seat makes its own move unless it is given one. A solver's swap comes with its reason.
    fn seats_own_move(
        &self,
        role: Role,
        plan: &mut Option<VecDeque<(Swap, Reason)>>,
    ) -> Option<(Move, Option<Reason>)> {
        let referee = &self.referee;
        let own_move = match (role, self.setup.players().seat(role)) {
            (Role::First, Seat::Solver) => {
                let plan = plan.get_or_insert_with(|| {
                    self.solver
                        .plan(referee.deck(), referee.swaps_left())
                        .into()
                });
                match plan.pop_front() {
                    Some((swap, reason)) => return Some((swap.into(), Some(reason))),
                    None => Move::Done,
                }
            }
            (Role::Second, Seat::Solver) => {
                let position = self.solver.next_flip(self.setup.target(), referee.seen());
                position.map_or(Move::Stop, Move::flip)
            }
            (Role::Second, Seat::You) if referee.flips_left() == 0 => Move::Stop,
            (_, Seat::You) => return None,
            // A program isn't here to ask: its turn ends where its transcript does.
            (Role::First, Seat::Program) => Move::Done,
            (Role::Second, Seat::Program) => Move::Stop,
        };
        Some((own_move, None))
    }

    fn add_steps(&mut self, played: Move, reason: Option<Reason>, is_solvers: bool) {
        match self.referee.apply(played) {
            Ok(Event::Swapped(a, b)) => {
                self.steps.push(GameStep::Swap { a, b, reason });
                self.analyses.push(Analysis::default());
            }
            Ok(Event::TurnedOver) => self.steps.extend([GameStep::TurnOver, GameStep::Target]),
            Ok(Event::Flipped(position, card)) => {
                self.steps.push(GameStep::Flip {
                    position,
                    card,
                    is_solvers,
                });
            }
            Ok(Event::Stopped) | Err(_) => {}
        }
        if let Some(outcome) = self.referee.outcome() {
            self.steps.push(GameStep::Verdict(outcome));
        }
    }

    pub fn followed_by(&self, next: Move) -> Self {
        let mut moves = self.moves();
        moves.push(next);
        Self::new(self.setup.clone(), &moves)
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn solver(&self) -> &dyn Solver {
        self.solver.as_ref()
    }

    pub fn referee(&self) -> &Referee {
        &self.referee
    }

    pub fn waiting_for(&self) -> Option<Role> {
        self.referee.turn()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.referee.outcome()
    }

    pub(super) fn steps(&self) -> &[GameStep] {
        &self.steps
    }

    pub fn last_step(&self) -> usize {
        self.steps.len() - 1
    }

    pub fn turn_over_step(&self) -> Option<usize> {
        self.steps
            .iter()
            .position(|step| matches!(step, GameStep::TurnOver))
    }

    /// The number of swaps is also the step that shows the last of them.
    pub fn swap_count(&self) -> usize {
        self.analyses.len() - 1
    }

    pub fn moves(&self) -> Vec<Move> {
        self.moves_through(usize::MAX)
    }

    /// The move of `step` itself is included.
    pub fn moves_through(&self, step: usize) -> Vec<Move> {
        let shown = self.moves.iter().take_while(|played| played.step <= step);
        shown.map(|shown| shown.played).collect()
    }

    /// The list ends with `Move::Done` once the cards have been turned over.
    pub fn first_players_moves(&self) -> Vec<Move> {
        self.moves_through(self.turn_over_step().unwrap_or(usize::MAX))
    }

    /// These moves are the shortest transcript from which [`Game::new`] makes this game again.
    pub fn given_moves(&self) -> Vec<Move> {
        let last_given = self.moves.iter().rfind(|played| !played.is_seats_own);
        last_given.map_or_else(Vec::new, |last| self.moves_through(last.step))
    }

    /// A role is the solver's own if the solver itself chose every move in it.
    pub fn is_solvers_own(&self, role: Role) -> bool {
        let mut moves = self.moves.iter().filter(|played| played.role == role);
        self.setup.players().seat(role) == Seat::Solver && moves.all(|played| played.is_seats_own)
    }

    pub fn swaps(&self) -> impl Iterator<Item = (Position, Position)> {
        self.swaps_through(self.last_step())
    }

    pub fn swaps_through(&self, step: usize) -> impl Iterator<Item = (Position, Position)> {
        self.steps[..=step].iter().filter_map(|step| match *step {
            GameStep::Swap { a, b, .. } => Some((a, b)),
            _ => None,
        })
    }

    pub fn flips(&self) -> &[(Position, Card)] {
        self.referee.seen()
    }

    pub(super) fn flips_through(&self, step: usize) -> &[(Position, Card)] {
        let shown = self.steps[..=step]
            .iter()
            .filter(|step| matches!(step, GameStep::Flip { .. }));
        &self.flips()[..shown.count()]
    }

    pub fn was_flipped(&self, position: Position) -> bool {
        self.flips().iter().any(|&(flipped, _)| flipped == position)
    }

    /// The position is the target's after the swaps.
    pub fn target_position(&self) -> Position {
        let position = self.referee.deck().position_of(self.setup.target());
        position.expect("a setup's target is in its deck")
    }

    pub(super) fn deck_at(&self, step: usize) -> Deck {
        let mut deck = self.setup.deck().clone();
        for (a, b) in self.swaps_through(step) {
            deck.swap(a, b);
        }
        deck
    }

    /// Each target has the solver's count of flips after the swaps shown by `step`. A
    /// miss is `None`.
    pub fn hunt_every_target(&self, step: usize) -> Vec<Option<usize>> {
        let deck = self.deck_at(step);
        let hunt = |target| {
            let mut referee = Referee::new(self.setup.rules(), deck.clone(), target).ok()?;
            referee.apply(Move::Done).ok()?;
            while referee.outcome().is_none() {
                let position = self.solver.next_flip(target, referee.seen())?;
                referee.apply(Move::flip(position)).ok()?;
            }
            Some(referee.seen().len())
        };
        Card::all(deck.size()).map(hunt).collect()
    }

    /// The cycles are those after every swap so far, ordered by their lowest positions.
    pub fn final_cycles(&self) -> &Cycles {
        self.explanation_at(self.last_step()).cycles()
    }

    pub(super) fn explanation_at(&self, step: usize) -> &Explanation {
        let explanation = &self.analyses[step.min(self.swap_count())].explanation;
        explanation.get_or_init(|| self.solver.explain(&self.deck_at(step)))
    }

    /// The pieces of a cut cycle stay together, going back to the deal or the last move of a marked
    /// card.
    pub(super) fn arranged_cycles_at(&self, step: usize) -> &Rc<Cycles> {
        let step = step.min(self.swap_count());
        self.analyses[step].arranged_cycles.get_or_init(|| {
            let explanation = self.explanation_at(step);
            let is_marked = |position| explanation.marked().contains(&position);
            let uncut_step = self.steps[..=step].iter().rposition(
                |step| matches!(*step, GameStep::Swap { a, b, .. } if is_marked(a) || is_marked(b)),
            );
            let uncut = self.explanation_at(uncut_step.unwrap_or(0));
            Rc::new(explanation.cycles().arranged_as(uncut.cycles()))
        })
    }
}
