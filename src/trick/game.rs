//! A game is its setup plus a list of moves. The solver fills in its own.

use super::{
    Card, Deck, Event, FlipReason, Move, Outcome, Position, Referee, Rings, Role, Seat, Setup, Swap, SwapReason,
};
use std::collections::VecDeque;

/// One stop on the timeline.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Deal,
    Swap(Position, Position, Option<SwapReason>),
    TurnOver,
    Target,
    Flip(Position, Card, Option<FlipReason>),
    Verdict(Outcome),
}

/// A game played as far as it can go: to its end, or until a person has to move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    setup: Setup,
    referee: Referee,
    /// Each move made, after the step that it led to.
    moves: Vec<(usize, Move)>,
    /// How many of the moves it takes to play this game again.
    recorded: usize,
    /// The roles in which a given move was not the one that the seat would have made.
    overruled: Vec<Role>,
    steps: Vec<Step>,
}

impl Game {
    /// Plays `given` in order, then lets whoever has the seat go on. Moves after the end are dropped.
    pub fn new(setup: Setup, given: &[Move]) -> Self {
        let (rules, target, players) = (setup.rules(), setup.target(), setup.players());
        let solver = setup.solver();
        let referee = setup.referee();
        let mut game =
            Self { setup, referee, moves: Vec::new(), recorded: 0, overruled: Vec::new(), steps: vec![Step::Deal] };
        let mut given = given.iter().copied();
        let mut plan: Option<VecDeque<Swap>> = None;

        while let Some(role) = game.referee.turn() {
            let referee = &game.referee;
            let (mut swap, mut flip) = (None, None);
            let own_move = match (role, players.seat(role)) {
                (Role::First, Seat::Solver) => {
                    let fresh_plan = || solver.plan(referee.deck(), rules, referee.swaps_left()).into();
                    swap = plan.get_or_insert_with(fresh_plan).pop_front();
                    Some(swap.map_or(Move::Done, Move::from))
                }
                (Role::Second, Seat::Solver) => {
                    flip = solver.next_flip(rules, target, referee.seen());
                    Some(flip.map_or(Move::Stop, Move::from))
                }
                (Role::First, Seat::You) => None,
                (Role::Second, Seat::You) => (referee.flips_left() == 0).then_some(Move::Stop),
                // A program isn't here to ask: its turn ends where its transcript does.
                (Role::First, Seat::Program) => Some(Move::Done),
                (Role::Second, Seat::Program) => Some(Move::Stop),
            };
            let Some(played) = given.next().or(own_move) else { break };
            if Some(played) != own_move {
                (swap, flip, plan) = (None, None, None);
                game.overruled.push(role);
                game.recorded = game.moves.len() + 1;
            }
            game.apply(played, swap.and_then(Swap::reason), flip.and_then(|flip| flip.reason()));
        }
        game
    }

    fn apply(&mut self, played: Move, swap_reason: Option<SwapReason>, flip_reason: Option<FlipReason>) {
        self.moves.push((self.steps.len(), played));
        match self.referee.apply(played) {
            Ok(Event::Swapped(a, b)) => self.steps.push(Step::Swap(a, b, swap_reason)),
            Ok(Event::TurnedOver) => self.steps.extend([Step::TurnOver, Step::Target]),
            Ok(Event::Flipped(position, card)) => self.steps.push(Step::Flip(position, card, flip_reason)),
            Ok(Event::Stopped) | Err(_) => {}
        }
        self.steps.extend(self.referee.outcome().map(Step::Verdict));
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    pub fn last_step(&self) -> usize {
        self.steps.len() - 1
    }

    /// The step at which the cards are turned over, if the game got that far.
    pub fn turn_over_step(&self) -> Option<usize> {
        self.steps.iter().position(|step| *step == Step::TurnOver)
    }

    /// The moves that have been seen by the time that `step` is shown.
    pub fn moves_through(&self, step: usize) -> Vec<Move> {
        self.moves.iter().take_while(|(shown_at, _)| *shown_at <= step).map(|&(_, played)| played).collect()
    }

    /// Every move so far, and then `next`.
    pub fn moves_with(&self, next: Move) -> Vec<Move> {
        self.moves.iter().map(|&(_, played)| played).chain([next]).collect()
    }

    /// Whether every move in this role was the solver's own, and not given to it.
    pub fn is_solvers_own(&self, role: Role) -> bool {
        self.setup.players().seat(role) == Seat::Solver && !self.overruled.contains(&role)
    }

    /// The shortest transcript from which [`Game::new`] makes this game again.
    pub fn recorded_moves(&self) -> Vec<Move> {
        self.moves[..self.recorded].iter().map(|&(_, played)| played).collect()
    }

    /// The swaps made by the time that `step` is shown.
    pub fn swaps_through(&self, step: usize) -> impl Iterator<Item = (Position, Position)> {
        self.steps[..=step].iter().filter_map(|step| match *step {
            Step::Swap(a, b, _) => Some((a, b)),
            _ => None,
        })
    }

    /// The flips made by the time that `step` is shown.
    pub fn flips_through(&self, step: usize) -> &[(Position, Card)] {
        let flips = self.steps[..=step].iter().filter(|step| matches!(step, Step::Flip(..))).count();
        &self.referee.seen()[..flips]
    }

    pub fn was_flipped(&self, position: Position) -> bool {
        self.referee.seen().iter().any(|&(flipped, _)| flipped == position)
    }

    pub fn deck_at(&self, step: usize) -> Deck {
        let mut deck = self.setup.deck().clone();
        self.swaps_through(step).for_each(|(a, b)| deck.swap(a, b));
        deck
    }

    /// Plays each target with the solver after the swaps shown by `step`: the flips that it took, if it was found.
    pub fn hunt_every_target(&self, step: usize) -> Vec<Option<usize>> {
        let swaps = self.swaps_through(step).map(|(a, b)| Move::Swap(a.into(), b.into()));
        let moves: Vec<Move> = swaps.chain([Move::Done]).collect();
        let setup = self
            .setup
            .clone()
            .with_players(self.setup.players().solver_in_both_seats().with_seat(Role::First, Seat::Program));
        let hunt = |target| {
            let game = Self::new(setup.clone().with_target(target), &moves);
            (game.outcome() == Some(Outcome::Won)).then(|| game.referee.seen().len())
        };
        Card::all(setup.rules().cards()).map(hunt).collect()
    }

    /// The rings after every swap so far.
    pub fn final_rings(&self) -> Rings {
        self.setup.solver().rings(self.referee.deck(), self.setup.rules())
    }

    /// The referee, after the last step.
    pub fn referee(&self) -> &Referee {
        &self.referee
    }

    /// The role in which a person has to move next.
    pub fn waiting_for(&self) -> Option<Role> {
        self.referee.turn()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.referee.outcome()
    }
}
