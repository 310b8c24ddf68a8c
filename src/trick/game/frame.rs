//! What one viewer knows at one step. `viewing.rs` makes frames, and decides what goes into them.

use super::{Commentary, Outcome, Phase, Pseudocode, Role, Rules, Scene};
use crate::trick::{Card, Codebook, Cycles, Position, Reason};
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewer {
    /// Watches a trick: sees the cards and the moves, but no cycles and no reasons.
    Audience,
    /// Is shown how it works.
    Student,
    /// Is looking for the target, and knows only their own flips.
    Hunter,
    /// Goes over a game again with every card face up.
    Reviewer,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    pub(super) viewer: Viewer,
    pub(super) rules: Rules,
    pub(super) scene: Scene,
    pub(super) progress: GameProgress,
    pub(super) visible: VisibleCards,
    pub(super) authors: MoveAuthors,
    pub(super) known_method: KnownMethod,
    /// Only a student has it.
    pub(super) solver_details: Option<SolverDetails>,
    pub(super) commentary: Commentary,
    pub(super) pseudocode: Pseudocode,
}

/// How far the game has got.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct GameProgress {
    pub step: usize,
    /// The phase of every step known so far.
    pub phases: Vec<Phase>,
    pub waiting_for: Option<Role>,
}

/// What is on the table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct VisibleCards {
    /// `None` is a face-down card.
    pub row: Vec<Option<Card>>,
    pub target: Option<Card>,
    pub swaps_used: usize,
    pub seen: Vec<(Position, Card)>,
}

/// Who chose the moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct MoveAuthors {
    pub solver_swapped: bool,
    pub solver_flipped: bool,
    pub program_flipped: bool,
}

/// What the viewer knows of the method that the players have agreed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct KnownMethod {
    pub reach: usize,
    pub marked: Vec<Position>,
    pub arrows: ArrowRule,
}

/// Where the cards point.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum ArrowRule {
    ToOwnNumbers,
    ByCodebook(Rc<Codebook>),
    /// By a codebook that depends on marked cards which are still face down.
    Unread,
}

/// What lies behind the moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct SolverDetails {
    pub cycles: Rc<Cycles>,
    pub out_of_reach: usize,
    pub swap_reason: Option<Reason>,
    pub next_flip: Option<Position>,
}

/// The game, and how far it has got.
impl Frame {
    pub fn viewer(&self) -> Viewer {
        self.viewer
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn scene(&self) -> Scene {
        self.scene
    }

    pub fn step(&self) -> usize {
        self.progress.step
    }

    pub fn last_step(&self) -> usize {
        self.progress.phases.len() - 1
    }

    pub fn phase(&self) -> Phase {
        self.progress.phases[self.step()]
    }

    /// `None` if the game has no such step, or none yet.
    pub fn first_step_of(&self, phase: Phase) -> Option<usize> {
        self.progress
            .phases
            .iter()
            .position(|&other| other == phase)
    }

    /// The role in which a person is asked to move now.
    pub fn waiting_for(&self) -> Option<Role> {
        self.progress.waiting_for
    }

    pub fn outcome(&self) -> Option<Outcome> {
        match self.scene {
            Scene::Verdict { outcome, .. } => Some(outcome),
            _ => None,
        }
    }

    /// Whether the solver chose every move of this role.
    pub fn solver_played(&self, role: Role) -> bool {
        match role {
            Role::First => self.authors.solver_swapped,
            Role::Second => self.authors.solver_flipped,
        }
    }

    /// Whether a program made the flips, which end where its transcript does.
    pub fn program_flipped(&self) -> bool {
        self.authors.program_flipped
    }
}

/// What is on the table.
impl Frame {
    pub fn positions(&self) -> impl Iterator<Item = Position> + use<> {
        Position::all(self.rules.cards())
    }

    /// `None` is a face-down card.
    pub fn card_at(&self, position: Position) -> Option<Card> {
        self.visible.row.get(position.index()).copied().flatten()
    }

    pub fn face_up_count(&self) -> usize {
        self.visible.row.iter().flatten().count()
    }

    pub fn target(&self) -> Option<Card> {
        self.visible.target
    }

    pub fn swaps_used(&self) -> usize {
        self.visible.swaps_used
    }

    pub fn swaps_left(&self) -> usize {
        self.rules.swaps() - self.swaps_used()
    }

    /// Every flip so far, with the card that it showed.
    pub fn seen(&self) -> &[(Position, Card)] {
        &self.visible.seen
    }

    pub fn flips_left(&self) -> usize {
        self.rules.flips() - self.seen().len()
    }

    pub fn was_flipped(&self, position: Position) -> bool {
        self.seen().iter().any(|&(flipped, _)| flipped == position)
    }

    pub fn is_target_found(&self) -> bool {
        self.seen()
            .last()
            .is_some_and(|&(_, card)| Some(card) == self.target())
    }

    /// Whether the target is still to be found, with flips left to find it.
    pub fn hunt_can_go_on(&self) -> bool {
        self.outcome().is_none() && self.flips_left() > 0 && !self.is_target_found()
    }
}

/// The method, as far as the viewer knows it.
impl Frame {
    /// The longest cycle that a hunt can walk.
    pub fn reach(&self) -> usize {
        self.known_method.reach
    }

    /// The positions that a hunter reads before walking any cycle.
    pub fn marked(&self) -> &[Position] {
        &self.known_method.marked
    }

    pub fn has_codebook(&self) -> bool {
        self.known_method.arrows != ArrowRule::ToOwnNumbers
    }

    pub fn is_codebook_unread(&self) -> bool {
        self.known_method.arrows == ArrowRule::Unread
    }

    /// Where a card points.
    pub fn place(&self, card: Card) -> Option<Position> {
        match &self.known_method.arrows {
            ArrowRule::ToOwnNumbers => Some(card.home()),
            ArrowRule::ByCodebook(codebook) => codebook.place(card),
            ArrowRule::Unread => None,
        }
    }

    /// Where the card at `position` points.
    pub fn arrow_from(&self, position: Position) -> Option<Position> {
        self.place(self.card_at(position)?)
    }

    /// The positions that the arrows lead through from `start`, as far as the cards are face up.
    pub fn trace(&self, start: Position) -> Vec<Position> {
        let next = |&position: &Position| self.arrow_from(position).filter(|&next| next != start);
        std::iter::successors(Some(start), next).collect()
    }

    /// The last card on the way from the target through the flips so far, whatever else was
    /// flipped.
    pub fn end_of_trail(&self) -> Option<Card> {
        let next = |&card: &Card| {
            let pointed_at = self.card_at(self.place(card)?);
            pointed_at.filter(|&card| Some(card) != self.target())
        };
        std::iter::successors(self.target(), next).last()
    }

    pub fn commentary(&self) -> &Commentary {
        &self.commentary
    }

    pub fn pseudocode(&self) -> &Pseudocode {
        &self.pseudocode
    }
}

/// What only a student is told.
impl Frame {
    /// The longest first, with the pieces of a cut cycle side by side.
    pub fn cycles(&self) -> Option<&Rc<Cycles>> {
        Some(&self.solver_details.as_ref()?.cycles)
    }

    /// At the deal, a position whose arrow shows how the cycles are made.
    pub fn example(&self) -> Option<Position> {
        match self.scene {
            Scene::Deal => Some(self.cycles()?.all().first()?.lowest()),
            _ => None,
        }
    }

    /// How many targets are out of reach once all the swaps are made.
    pub fn out_of_reach(&self) -> Option<usize> {
        Some(self.solver_details.as_ref()?.out_of_reach)
    }

    /// Why the solver made this step's swap.
    pub fn swap_reason(&self) -> Option<&Reason> {
        self.solver_details.as_ref()?.swap_reason.as_ref()
    }

    /// Where the solver's reasoning sends it next.
    pub fn next_flip(&self) -> Option<Position> {
        self.solver_details.as_ref()?.next_flip
    }
}
