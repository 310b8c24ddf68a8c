//! The projector sees a hunt as a summary of each hunter. The solver hunts each number that no
//! student is there to hunt.

use super::deals::{flips_for, has_long_cycle};
use super::hunt::{ClassHunt, StudentHunt};
use super::{Attendance, DeckOrigin, HuntStatus, Roster, StudentId};
use crate::trick::{Card, Deck, Frame, Game, Position, Setup, Viewer};

/// In a show of hands, the hunts set out over this many ticks, so that they end one by one.
const STAGGER: usize = 7;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ProjectorHunts {
    pub deck: Deck,
    pub origin: DeckOrigin,
    /// The summaries are in the order of their numbers.
    pub summaries: Vec<HuntSummary>,
    /// Each position is here if anyone has flipped it.
    pub flipped: Vec<bool>,
    pub last_finder: Option<StudentId>,
    pub is_over: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HuntSummary {
    /// The solver has no id.
    pub student: Option<StudentId>,
    pub number: usize,
    pub flips: usize,
    pub progress: HuntStatus,
}

impl ProjectorHunts {
    pub(super) fn live(hunt: &ClassHunt, roster: &Roster, is_closed: bool) -> Self {
        let attendance = |id| roster.attendance(id).filter(|own| own.is_listed());
        let listed = hunt
            .hunters
            .iter()
            .filter(|&(&id, _)| attendance(id).is_some());
        let (students, dropped_out): (Vec<_>, Vec<_>) = listed.partition(|&(&id, own)| {
            own.has_finished() || attendance(id) == Some(Attendance::Present)
        });
        // If most phones have gone, the network has failed, and the hunt waits for it.
        let have_all_finished = students.len() >= dropped_out.len().max(1)
            && students.iter().all(|(_, own)| own.has_finished());

        let mut hunts = Self::empty(hunt);
        hunts.is_over = is_closed || have_all_finished;
        hunts.last_finder = hunt.last_finder;
        for (&id, hunter) in students {
            hunts.add(Some(id), hunter);
        }
        // The solver keeps pace with the quickest student.
        let pace = match hunts.summaries.iter().map(|own| own.flips).max() {
            _ if hunts.is_over => usize::MAX,
            furthest => furthest.unwrap_or(0),
        };
        let mut is_taken = vec![false; hunt.deck.size()];
        hunts
            .summaries
            .iter()
            .for_each(|own| is_taken[own.number] = true);
        for number in Card::all(hunt.deck.size()).filter(|number| !is_taken[number.value()]) {
            hunts.add(None, &solvers_hunt(hunt, number, pace));
        }
        hunts.summaries.sort_by_key(|own| own.number);
        hunts
    }

    /// Everyone follows the cards, so the deck alone says how each hunt stands after these ticks.
    pub(super) fn played_out(hunt: &ClassHunt, roster: &Roster, ticks: usize) -> Self {
        let mut hunts = Self::empty(hunt);
        for number in Card::all(hunt.deck.size()) {
            let id = number.value();
            let is_present = roster.attendance(id) == Some(Attendance::Present);
            let pace = ticks.saturating_sub(id * 3 % STAGGER);
            hunts.add(is_present.then_some(id), &solvers_hunt(hunt, number, pace));
        }
        hunts.is_over = hunts.count(HuntStatus::Hunting) == 0;
        hunts
    }

    fn empty(hunt: &ClassHunt) -> Self {
        Self {
            deck: hunt.deck.clone(),
            origin: hunt.origin,
            summaries: Vec::new(),
            flipped: vec![false; hunt.deck.size()],
            last_finder: None,
            is_over: false,
        }
    }

    fn add(&mut self, student: Option<StudentId>, hunter: &StudentHunt) {
        for (position, _) in hunter.seen() {
            self.flipped[position.index()] = true;
        }
        self.summaries.push(HuntSummary {
            student,
            number: hunter.number.value(),
            flips: hunter.seen().len(),
            progress: hunter.progress(),
        });
    }

    pub fn flips(&self) -> usize {
        flips_for(self.deck.size())
    }

    pub fn count(&self, progress: HuntStatus) -> usize {
        let summaries = self.summaries.iter();
        summaries.filter(|own| own.progress == progress).count()
    }

    pub fn solvers_count(&self) -> usize {
        let summaries = self.summaries.iter();
        summaries.filter(|own| own.student.is_none()).count()
    }

    pub fn has_everybody_won(&self) -> bool {
        self.count(HuntStatus::Found) == self.summaries.len()
    }

    pub fn has_long_cycle(&self) -> bool {
        has_long_cycle(&self.deck)
    }

    pub fn longest_cycle(&self) -> usize {
        self.deck.cycles_within(self.flips()).longest()
    }

    pub fn frame(&self) -> Frame {
        let setup = Setup::fitted(self.deck.clone(), 0, self.flips());
        Game::new(setup, &[]).frame(0, Viewer::Student)
    }
}

/// In a shuffled deck, one way of guessing is as good as another.
fn solvers_hunt(hunt: &ClassHunt, number: Card, flips: usize) -> StudentHunt {
    let mut hunter = hunt.new_hunter(number);
    while !hunter.has_finished() && hunter.seen().len() < flips {
        let guess = (number.value() + hunter.seen().len()) % hunt.deck.size();
        hunter.flip(if hunt.must_follow {
            hunter.next_on_trail()
        } else {
            Position::new(guess as u16)
        });
    }
    hunter
}
