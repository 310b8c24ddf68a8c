//! Marks say which positions stand out, and why. The row and the rings show the same marks.

use super::cut::Cut;
use super::selection::Selection;
use super::{Arrows, ClassGuides, DuelGuides, Guides};
use crate::trick::duel::Split;
use crate::trick::{Cycles, Frame, Position, Scene};
use std::rc::Rc;

/// An arrow leads from a card's position to the position that the card points to.
pub type Arrow = (Position, Position);

#[derive(Clone, PartialEq, Eq)]
pub struct Marks {
    by_position: Vec<Mark>,
    pub arrows: Vec<Arrow>,
    /// This cut is previewed, because the person is about to make it or is being shown it.
    pub cut: Option<Cut>,
    /// In a duel, a cut takes pieces up to this length.
    limit: Option<usize>,
    pub class: Option<Rc<ClassGuides>>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Mark {
    /// The position is part of the move that has just been made.
    pub is_active: bool,
    pub is_picked: bool,
    pub is_next: bool,
    /// The strategy has marked the position, to be read before the hunt.
    pub is_marked: bool,
    /// Marked positions lie on one coloured strip, and the first carries its label.
    pub starts_strip: bool,
    pub was_flipped: bool,
    /// A hunt has followed the position's arrow, or a swap has just redirected it.
    pub has_bold_arrow: bool,
    /// Only the target's position has this, once the game is over.
    pub was_found: Option<bool>,
    pub highlight: Highlight,
    /// The positions of a trace are numbered from 1.
    pub order: Option<usize>,
    /// Swapping this card with the picked one would take this many cards.
    pub take: Option<usize>,
    pub status: CardStatus,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum CardStatus {
    #[default]
    InPlay,
    OutOfPlay,
    Taken,
}

/// While one cycle is pointed at, it is lit and the others are dim.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Highlight {
    #[default]
    Even,
    Lit,
    Dim,
}

impl Mark {
    pub fn stands_out(self) -> bool {
        self.is_active || self.is_picked
    }
}

impl Marks {
    pub fn new(frame: &Frame, selection: Selection, guides: &Guides) -> Self {
        let shown_cut = if selection.picked.is_none() {
            guides.cut
        } else {
            None
        };
        let swap = selection.intended_swap().or(shown_cut);
        let mut marks = Self {
            cut: swap.and_then(|(a, b)| Cut::of_swap(frame.cycles()?, a, b)),
            ..Self::none(frame)
        };
        marks.add_moves(frame);
        marks.add_selection(frame, selection);
        marks.add_guides(frame, selection, guides);
        if let Some((duel, cycles)) = guides.duel.as_ref().zip(frame.cycles()) {
            marks.add_duel(duel, cycles, selection);
        }
        marks
    }

    fn none(frame: &Frame) -> Self {
        Self {
            by_position: vec![Mark::default(); frame.rules().cards()],
            arrows: Vec::new(),
            cut: None,
            limit: None,
            class: None,
        }
    }

    pub fn at(&self, position: Position) -> Mark {
        self.by_position
            .get(position.index())
            .copied()
            .unwrap_or_default()
    }

    pub fn has_lit_cycle(&self) -> bool {
        self.by_position
            .iter()
            .any(|mark| mark.highlight == Highlight::Lit)
    }

    pub fn is_tangled(&self) -> bool {
        self.class.as_ref().is_some_and(|class| class.is_tangled)
    }

    pub fn is_duel(&self) -> bool {
        self.limit.is_some()
    }

    pub fn take_of(&self, cut: &Cut) -> Option<usize> {
        let (one, other) = cut.lengths();
        Some(Split::new(one, other).take(self.limit?))
    }

    fn add_duel(&mut self, duel: &DuelGuides, cycles: &Cycles, selection: Selection) {
        self.limit = Some(cycles.reach());
        for mark in &mut self.by_position {
            mark.is_active &= duel.is_cutting;
            mark.has_bold_arrow &= duel.is_cutting;
        }
        for &position in &duel.taken {
            self.at_mut(position).status = CardStatus::Taken;
        }
        for &position in &duel.out_of_play {
            self.at_mut(position).status = CardStatus::OutOfPlay;
        }
        let in_play = duel.cycles_in_play(cycles);
        self.cut
            .take_if(|cut| in_play.through(cut.after[0]).is_none());
        let Some(picked) = selection.picked else {
            return;
        };
        for position in Position::all(self.by_position.len()) {
            let take = Cut::of_swap(&in_play, picked, position).and_then(|cut| self.take_of(&cut));
            self.at_mut(position).take = take.filter(|&take| take > 0);
        }
    }

    fn at_mut(&mut self, position: Position) -> &mut Mark {
        &mut self.by_position[position.index()]
    }

    fn add_moves(&mut self, frame: &Frame) {
        for &position in frame.marked() {
            self.at_mut(position).is_marked = true;
        }
        if let Some(&first) = frame.marked().first() {
            self.at_mut(first).starts_strip = true;
        }
        for &(position, _) in frame.seen() {
            self.at_mut(position).was_flipped = true;
            self.at_mut(position).has_bold_arrow = true;
        }
        match frame.scene() {
            Scene::Swap { a, b, .. } => {
                for position in [a, b] {
                    self.at_mut(position).is_active = true;
                    self.at_mut(position).has_bold_arrow = true;
                }
            }
            Scene::Flip { position, .. } => self.at_mut(position).is_active = true,
            Scene::Verdict { lies_at, .. } => {
                self.at_mut(lies_at).is_active = true;
                self.at_mut(lies_at).was_found = Some(frame.was_flipped(lies_at));
            }
            _ => {}
        }
    }

    fn add_selection(&mut self, frame: &Frame, selection: Selection) {
        if let Some(picked) = selection.picked {
            self.at_mut(picked).is_picked = true;
        }
        let trace = selection
            .traced
            .map(|start| frame.trace(start))
            .unwrap_or_default();
        for (order, &position) in (1..).zip(&trace) {
            self.at_mut(position).order = Some(order);
        }
        let pointed_cycle =
            pointed(frame, selection).and_then(|position| frame.cycles()?.through(position));
        let lit = pointed_cycle.map_or(&trace[..], |cycle| cycle.positions());
        if !lit.is_empty() {
            for mark in &mut self.by_position {
                mark.highlight = Highlight::Dim;
            }
            for &position in lit {
                self.at_mut(position).highlight = Highlight::Lit;
            }
        }
    }

    fn add_guides(&mut self, frame: &Frame, selection: Selection, guides: &Guides) {
        let from_card = |position| {
            let head = frame.arrow_from(position)?;
            (guides.arrows != Arrows::None).then_some((position, head))
        };
        let shows_example =
            guides.arrows == Arrows::ExampleAndNext && frame.waiting_for().is_none();
        let example = if shows_example { frame.example() } else { None };
        let start = pointed(frame, selection).or(selection.traced).or(example);
        let main_arrow = start
            .and_then(from_card)
            .or_else(|| arrow_to_next_flip(frame));

        if guides.arrows == Arrows::Every {
            let path = frame
                .seen()
                .iter()
                .filter_map(|&(position, _)| from_card(position));
            self.arrows
                .extend(path.filter(|&arrow| Some(arrow) != main_arrow));
        }
        self.arrows.extend(main_arrow);
        for &position in &guides.trail {
            self.at_mut(position).has_bold_arrow = true;
            self.at_mut(position).is_active = guides.trail.last() == Some(&position);
            if frame.cycles().is_none() {
                self.arrows
                    .extend(from_card(position).filter(|&arrow| Some(arrow) != main_arrow));
            }
        }

        let arrows_head = main_arrow.map(|(_, to)| to);
        for position in guides
            .suggested
            .iter()
            .copied()
            .chain(frame.next_flip())
            .chain(arrows_head)
        {
            self.at_mut(position).is_next = true;
        }
    }
}

/// Pointing shows a card's cycle, so it does nothing for a viewer who is shown no cycles.
fn pointed(frame: &Frame, selection: Selection) -> Option<Position> {
    let aimed = selection.aimed.map(|(first, _)| first);
    frame
        .cycles()
        .and(aimed.or(selection.picked).or(selection.pointed))
}

fn arrow_to_next_flip(frame: &Frame) -> Option<Arrow> {
    let &(last, _) = frame.seen().last()?;
    // A marked card points nowhere.
    if frame.marked().contains(&last) {
        None
    } else {
        Some((last, frame.next_flip()?))
    }
}
