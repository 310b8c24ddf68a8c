//! A round is one deal of one part of the lesson, with all that the students have done in it.

use super::hunt::ClassHunt;
use super::swap_round::ordered;
use super::ticket::Ticket;
use super::{
    DeckOrigin, LessonPart, ReviewStep, RoomRefusal, RoundId, StudentAction, StudentId, SwapRound,
};
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// The prediction poll offers this many answers.
pub const PREDICTIONS: usize = 4;
/// At this step of Follow, the links have untangled into rings.
pub const UNTANGLED: usize = 2;
/// The finale reveals the chances of guessing, of following, and of one swap.
const FINALE_STEPS: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    pub id: RoundId,
    pub part: LessonPart,
    /// The round is open at step 0. Each later step is a reveal.
    pub step: usize,
    /// A round is kept for good once a student has acted in it.
    pub is_played: bool,
    pub work: Work,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Work {
    Nothing,
    Votes(Poll),
    Hunt(ClassHunt),
    Proposals(SwapPoll),
    Ticket(Ticket),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Poll {
    pub votes: BTreeMap<StudentId, usize>,
    /// In a show of hands, the teacher counts the votes for each answer.
    pub hands: [usize; PREDICTIONS],
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SwapPoll {
    pub origin: DeckOrigin,
    pub swap_round: SwapRound,
    pub proposals: BTreeMap<StudentId, (usize, usize)>,
}

impl Round {
    pub fn new(id: RoundId, part: LessonPart, work: Work) -> Self {
        Self {
            id,
            part,
            step: 0,
            is_played: false,
            work,
        }
    }

    pub fn last_step(&self) -> usize {
        match self.part {
            LessonPart::Lobby | LessonPart::Swap => 0,
            LessonPart::Predict | LessonPart::Guess | LessonPart::Together | LessonPart::Again => 1,
            LessonPart::Follow => UNTANGLED,
            LessonPart::Finale => FINALE_STEPS,
            LessonPart::Ticket => ReviewStep::COUNT,
        }
    }

    pub fn is_closed(&self) -> bool {
        self.step > 0
            || self
                .swap_poll()
                .is_some_and(|own| own.swap_round.made.is_some())
    }

    pub fn poll(&self) -> Option<&Poll> {
        let Work::Votes(poll) = &self.work else {
            return None;
        };
        Some(poll)
    }

    pub fn hunt(&self) -> Option<&ClassHunt> {
        let Work::Hunt(hunt) = &self.work else {
            return None;
        };
        Some(hunt)
    }

    pub fn swap_poll(&self) -> Option<&SwapPoll> {
        let Work::Proposals(poll) = &self.work else {
            return None;
        };
        Some(poll)
    }

    pub fn has_started(&self, id: StudentId) -> bool {
        match &self.work {
            Work::Hunt(hunt) => hunt
                .hunters
                .get(&id)
                .is_some_and(|own| !own.seen().is_empty()),
            Work::Ticket(ticket) => ticket.answers.contains_key(&id),
            Work::Nothing | Work::Votes(_) | Work::Proposals(_) => self.has_finished(id),
        }
    }

    pub fn has_finished(&self, id: StudentId) -> bool {
        match &self.work {
            Work::Nothing => false,
            Work::Votes(poll) => poll.votes.contains_key(&id),
            Work::Hunt(hunt) => hunt.hunters.get(&id).is_some_and(|own| own.has_finished()),
            Work::Proposals(poll) => poll.proposals.contains_key(&id),
            Work::Ticket(ticket) => !ticket.answers_of(id).contains(&None),
        }
    }

    /// The result says whether the action changed anything.
    pub fn act(&mut self, id: StudentId, action: StudentAction) -> Result<bool, RoomRefusal> {
        if self.is_closed() {
            return Err(RoomRefusal::TooLate);
        }
        let has_changed = match (action, &mut self.work) {
            (StudentAction::Vote(choice @ ..PREDICTIONS), Work::Votes(poll)) => {
                poll.votes.insert(id, choice) != Some(choice)
            }
            (StudentAction::Flip(index), Work::Hunt(hunt)) => hunt.flip(id, index)?,
            (StudentAction::Propose(a, b), Work::Proposals(poll))
                if poll.swap_round.is_a_swap((a, b)) =>
            {
                let swap = ordered((a, b));
                poll.proposals.insert(id, swap) != Some(swap)
            }
            (StudentAction::Answer { question, choice }, Work::Ticket(ticket)) => {
                ticket.answer(id, question, choice)?
            }
            _ => return Err(RoomRefusal::Invalid),
        };
        self.is_played |= has_changed;
        Ok(has_changed)
    }
}

impl Poll {
    pub fn counts(&self) -> [usize; PREDICTIONS] {
        let mut counts = self.hands;
        for &vote in self.votes.values() {
            counts[vote] += 1;
        }
        counts
    }
}

impl SwapPoll {
    pub fn new(origin: DeckOrigin, swap_round: SwapRound) -> Self {
        Self {
            origin,
            swap_round,
            proposals: BTreeMap::new(),
        }
    }

    /// Each distinct swap comes with its number of supporters, the most popular first.
    pub fn ranked_proposals(&self) -> Vec<((usize, usize), usize)> {
        let mut supporters = BTreeMap::new();
        for &swap in self.proposals.values() {
            *supporters.entry(swap).or_default() += 1;
        }
        let mut ranked = Vec::from_iter(supporters);
        ranked.sort_by_key(|&(_, supporters)| Reverse(supporters));
        ranked
    }

    /// The best swap is the most popular one that works, or else the solver's.
    pub fn best_swap(&self) -> (usize, usize) {
        let mut proposed = self.ranked_proposals().into_iter().map(|(swap, _)| swap);
        let best = proposed.find(|&swap| self.swap_round.works(swap));
        best.unwrap_or_else(|| self.swap_round.solvers_swap())
    }

    /// The result is a hunt in the deck after the swap, which is first made if none works yet.
    pub fn hunt_again(&mut self) -> ClassHunt {
        if !self.swap_round.is_solved() {
            self.swap_round.made = Some(self.best_swap());
        }
        let deck = self.swap_round.deck_after(self.swap_round.made);
        ClassHunt::new(self.origin, deck, true)
    }
}
