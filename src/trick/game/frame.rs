//! A frame holds what one viewer knows at one step. `viewing.rs` decides what goes into it.

use super::{Commentary, Outcome, Phase, Pseudocode, Role, Rules, Scene};
use crate::trick::{Card, Codebook, Cycles, Position, Reason};
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewer {
    /// The audience sees the cards and the moves, but no cycles and no reasons.
    Audience,
    /// A student also sees the cycles and the reasons.
    Student,
    /// A hunter is looking for the target, and sees only their own flips.
    Hunter,
    /// A reviewer goes over a game again with every card face up.
    Reviewer,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    pub(super) viewer: Viewer,
    pub(super) rules: Rules,
    pub(super) scene: Scene,
    pub(super) step: usize,
    /// Every step known so far has its phase here.
    pub(super) phases: Vec<Phase>,
    pub(super) waiting_for: Option<Role>,
    pub(super) row: Vec<Option<Card>>,
    pub(super) target: Option<Card>,
    pub(super) swaps_used: usize,
    pub(super) seen: Vec<(Position, Card)>,
    pub(super) solver_swapped: bool,
    pub(super) solver_flipped: bool,
    pub(super) program_flipped: bool,
    pub(super) known_method: KnownMethod,
    /// Only a student's frame has these details.
    pub(super) solver_details: Option<SolverDetails>,
    pub(super) commentary: Commentary,
    pub(super) pseudocode: Pseudocode,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct KnownMethod {
    pub reach: usize,
    pub marked: Vec<Position>,
    pub arrows: ArrowRule,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum ArrowRule {
    ToOwnNumbers,
    ByCodebook(Rc<Codebook>),
    /// The codebook depends on marked cards that are still face down.
    Unread,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct SolverDetails {
    pub cycles: Rc<Cycles>,
    pub out_of_reach: usize,
    pub swap_reason: Option<Reason>,
    pub next_flip: Option<Position>,
}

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
        self.step
    }

    pub fn last_step(&self) -> usize {
        self.phases.len() - 1
    }

    pub fn phase(&self) -> Phase {
        self.phases[self.step()]
    }

    pub fn first_step_of(&self, phase: Phase) -> Option<usize> {
        self.phases.iter().position(|&other| other == phase)
    }

    pub fn waiting_for(&self) -> Option<Role> {
        self.waiting_for
    }

    pub fn outcome(&self) -> Option<Outcome> {
        match self.scene {
            Scene::Verdict { outcome, .. } => Some(outcome),
            _ => None,
        }
    }

    pub fn solver_played(&self, role: Role) -> bool {
        match role {
            Role::First => self.solver_swapped,
            Role::Second => self.solver_flipped,
        }
    }

    /// A program's flips end where its transcript does.
    pub fn program_flipped(&self) -> bool {
        self.program_flipped
    }

    pub fn positions(&self) -> impl Iterator<Item = Position> + use<> {
        Position::all(self.rules.cards())
    }

    /// A face-down card is `None`.
    pub fn card_at(&self, position: Position) -> Option<Card> {
        self.row.get(position.index()).copied().flatten()
    }

    pub fn face_up_count(&self) -> usize {
        self.row.iter().flatten().count()
    }

    pub fn target(&self) -> Option<Card> {
        self.target
    }

    pub fn swaps_used(&self) -> usize {
        self.swaps_used
    }

    pub fn swaps_left(&self) -> usize {
        self.rules.swaps() - self.swaps_used()
    }

    pub fn seen(&self) -> &[(Position, Card)] {
        &self.seen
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

    pub fn hunt_can_go_on(&self) -> bool {
        self.outcome().is_none() && self.flips_left() > 0 && !self.is_target_found()
    }

    /// The reach is the longest cycle that a hunt can walk.
    pub fn reach(&self) -> usize {
        self.known_method.reach
    }

    /// A hunter flips the marked positions before walking any cycle.
    pub fn marked(&self) -> &[Position] {
        &self.known_method.marked
    }

    pub fn has_codebook(&self) -> bool {
        self.known_method.arrows != ArrowRule::ToOwnNumbers
    }

    pub fn is_codebook_unread(&self) -> bool {
        self.known_method.arrows == ArrowRule::Unread
    }

    pub fn place(&self, card: Card) -> Option<Position> {
        match &self.known_method.arrows {
            ArrowRule::ToOwnNumbers => Some(card.home()),
            ArrowRule::ByCodebook(codebook) => codebook.place(card),
            ArrowRule::Unread => None,
        }
    }

    pub fn arrow_from(&self, position: Position) -> Option<Position> {
        self.place(self.card_at(position)?)
    }

    /// The trace follows the arrows from `start`, as far as the cards are face up.
    pub fn trace(&self, start: Position) -> Vec<Position> {
        let next = |&position: &Position| self.arrow_from(position).filter(|&next| next != start);
        std::iter::successors(Some(start), next).collect()
    }

    /// The trail follows the arrows from the target through the face-up cards.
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

    /// The longest cycle comes first, and the pieces of a cut cycle stay side by side.
    pub fn cycles(&self) -> Option<&Rc<Cycles>> {
        Some(&self.solver_details.as_ref()?.cycles)
    }

    /// At the deal, this position's arrow is the example of how cycles form.
    pub fn example(&self) -> Option<Position> {
        match self.scene {
            Scene::Deal => Some(self.cycles()?.all().first()?.lowest()),
            _ => None,
        }
    }

    /// The count is of the targets that are out of reach once all the swaps are made.
    pub fn out_of_reach(&self) -> Option<usize> {
        Some(self.solver_details.as_ref()?.out_of_reach)
    }

    pub fn swap_reason(&self) -> Option<&Reason> {
        self.solver_details.as_ref()?.swap_reason.as_ref()
    }

    pub fn next_flip(&self) -> Option<Position> {
        self.solver_details.as_ref()?.next_flip
    }
}
