//! A room holds the state of a lesson, and applies each event to it.

use super::deals::{deal, flips_for};
use super::hunt::ClassHunt;
use super::roster::Roster;
use super::ticket::Ticket;
use super::{
    DeckOrigin, LessonPart, RoomEvent, RoomRefusal, RoundId, StudentAction, StudentId, SwapRound,
    TeacherCommand,
};
use crate::trick::{Deck, Random, Stream};
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// The prediction poll offers this many answers.
pub const PREDICTIONS: usize = 4;

/// A part is dealt when it is first shown, and stays as it was left.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Room {
    seed: u64,
    rounds: u32,
    follow_rounds: usize,
    pub(super) roster: Roster,
    pub(super) part: LessonPart,
    pub(super) is_locked: bool,
    pub(super) hides_names: bool,
    pub(super) poll: Option<Poll>,
    pub(super) guess: Option<ClassHunt>,
    pub(super) follow: Option<ClassHunt>,
    pub(super) swap_poll: Option<SwapPoll>,
    pub(super) again: Option<ClassHunt>,
    pub(super) ticket: Option<Ticket>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Poll {
    pub round: RoundId,
    pub votes: BTreeMap<StudentId, usize>,
    pub is_shown: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct SwapPoll {
    pub round: RoundId,
    pub origin: DeckOrigin,
    pub swap_round: SwapRound,
    /// Each swap has its lower position first.
    pub proposals: BTreeMap<StudentId, (usize, usize)>,
}

impl SwapPoll {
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
    fn best_swap(&self) -> (usize, usize) {
        let mut proposed = self.ranked_proposals().into_iter().map(|(swap, _)| swap);
        let best = proposed.find(|&swap| self.swap_round.works(swap));
        best.unwrap_or_else(|| self.swap_round.solvers_swap())
    }
}

impl Room {
    pub fn new(seed: u64) -> Self {
        Self {
            seed,
            ..Self::default()
        }
    }

    /// The result says whether the event changed anything. A refused event changes nothing.
    pub fn apply(&mut self, event: &RoomEvent) -> Result<bool, RoomRefusal> {
        match *event {
            RoomEvent::Join { ref seat, ref name } => self.join(seat, name),
            RoomEvent::Act(id, round, act) => self.act(id, round, act),
            RoomEvent::Command(command) => self.run_command(command),
        }
    }

    pub fn student_in(&self, seat: &str) -> Option<StudentId> {
        self.roster.in_seat(seat)
    }

    pub fn was_removed(&self, seat: &str) -> bool {
        self.roster.was_removed(seat)
    }

    pub fn round(&self) -> RoundId {
        let round = match self.part {
            LessonPart::Lobby => None,
            LessonPart::Predict => self.poll.as_ref().map(|poll| poll.round),
            LessonPart::Guess | LessonPart::Follow | LessonPart::Again => {
                self.hunt().map(|hunt| hunt.round)
            }
            LessonPart::Swap => self.swap_poll.as_ref().map(|swap_poll| swap_poll.round),
            LessonPart::Ticket => self.ticket.as_ref().map(|ticket| ticket.round),
        };
        round.unwrap_or_default()
    }

    /// The last flip ends a hunt, and every phone then needs a new view.
    pub fn is_hunt_over(&self) -> bool {
        self.hunt().is_some_and(ClassHunt::is_over)
    }

    pub(super) fn hunt(&self) -> Option<&ClassHunt> {
        match self.part {
            LessonPart::Guess => self.guess.as_ref(),
            LessonPart::Follow => self.follow.as_ref(),
            LessonPart::Again => self.again.as_ref(),
            _ => None,
        }
    }

    fn hunt_mut(&mut self) -> Option<&mut ClassHunt> {
        match self.part {
            LessonPart::Guess => self.guess.as_mut(),
            LessonPart::Follow => self.follow.as_mut(),
            LessonPart::Again => self.again.as_mut(),
            _ => None,
        }
    }

    fn all_hunts(&mut self) -> impl Iterator<Item = &mut ClassHunt> {
        [&mut self.guess, &mut self.follow, &mut self.again]
            .into_iter()
            .flatten()
    }

    fn join(&mut self, seat: &str, name: &str) -> Result<bool, RoomRefusal> {
        if self.student_in(seat).is_some() {
            return Ok(false);
        }
        if self.is_locked {
            return Err(RoomRefusal::Locked);
        }
        let id = self.roster.add(seat, name)?;
        self.all_hunts().for_each(|hunt| hunt.admit(id));
        Ok(true)
    }

    fn act(
        &mut self,
        id: StudentId,
        round: RoundId,
        act: StudentAction,
    ) -> Result<bool, RoomRefusal> {
        self.roster.name(id).ok_or(RoomRefusal::NoSeat)?;
        self.check(round)?;
        match (act, self.part) {
            (StudentAction::Vote(choice), LessonPart::Predict)
                if let Some(poll) = &mut self.poll =>
            {
                match choice {
                    PREDICTIONS.. => Err(RoomRefusal::Invalid),
                    _ if poll.votes.get(&id) == Some(&choice) => Ok(false),
                    _ if poll.is_shown => Err(RoomRefusal::TooLate),
                    _ => Ok(poll.votes.insert(id, choice) != Some(choice)),
                }
            }
            (StudentAction::Flip(index), _) if let Some(hunt) = self.hunt_mut() => {
                hunt.flip(id, index)
            }
            (StudentAction::Propose(a, b), LessonPart::Swap)
                if let Some(swap_poll) = &mut self.swap_poll =>
            {
                let swap = (a.min(b), a.max(b));
                if !swap_poll.swap_round.is_a_swap(swap) {
                    return Err(RoomRefusal::Invalid);
                }
                if swap_poll.swap_round.made.is_some() {
                    return Err(RoomRefusal::TooLate);
                }
                Ok(swap_poll.proposals.insert(id, swap) != Some(swap))
            }
            (StudentAction::Answer { question, choice }, LessonPart::Ticket)
                if let Some(ticket) = &mut self.ticket =>
            {
                ticket.answer(id, question, choice)
            }
            _ => Err(RoomRefusal::Invalid),
        }
    }

    fn check(&self, round: RoundId) -> Result<(), RoomRefusal> {
        if round == self.round() {
            Ok(())
        } else {
            Err(RoomRefusal::TooLate)
        }
    }

    fn run_command(&mut self, command: TeacherCommand) -> Result<bool, RoomRefusal> {
        match command {
            TeacherCommand::Show(part) if part == self.part => Ok(false),
            TeacherCommand::Show(part) => {
                self.part = part;
                self.deal_if_needed();
                Ok(true)
            }
            TeacherCommand::Reveal(round) => self.check(round).map(|()| self.reveal()),
            TeacherCommand::Repeat(round) => self.check(round).map(|()| self.repeat()),
            TeacherCommand::Swap(round, swap) => {
                self.check(round)?;
                let Some(swap_poll) = &self.swap_poll else {
                    return Err(RoomRefusal::Invalid);
                };
                let is_possible = swap.is_none_or(|swap| swap_poll.swap_round.is_a_swap(swap));
                if self.part != LessonPart::Swap || !is_possible {
                    return Err(RoomRefusal::Invalid);
                }
                Ok(self.make_swap(swap))
            }
            TeacherCommand::HideNames(is_on) => {
                Ok(std::mem::replace(&mut self.hides_names, is_on) != is_on)
            }
            TeacherCommand::Lock(is_on) => {
                Ok(std::mem::replace(&mut self.is_locked, is_on) != is_on)
            }
            TeacherCommand::Remove(id) => Ok(self.remove(id)),
        }
    }

    fn reveal(&mut self) -> bool {
        match self.part {
            LessonPart::Predict if let Some(poll) = &mut self.poll => {
                !std::mem::replace(&mut poll.is_shown, true)
            }
            LessonPart::Swap => self.make_best_swap(),
            LessonPart::Ticket if let Some(ticket) = &mut self.ticket => {
                !std::mem::replace(&mut ticket.is_shown, true)
            }
            _ => self.hunt_mut().is_some_and(ClassHunt::end),
        }
    }

    fn repeat(&mut self) -> bool {
        match self.part {
            LessonPart::Lobby => return false,
            LessonPart::Predict => self.poll = None,
            LessonPart::Guess => self.guess = None,
            LessonPart::Follow => {
                self.follow = None;
                self.swap_poll = None;
                self.again = None;
            }
            LessonPart::Swap | LessonPart::Again => {
                self.swap_poll = Some(self.new_swap_poll(None));
                self.again = None;
            }
            LessonPart::Ticket => self.ticket = None,
        }
        self.deal_if_needed();
        true
    }

    fn make_best_swap(&mut self) -> bool {
        let unsolved = self
            .swap_poll
            .as_ref()
            .filter(|swap_poll| !swap_poll.swap_round.is_solved());
        let best = unsolved.map(SwapPoll::best_swap);
        best.is_some() && self.make_swap(best)
    }

    fn make_swap(&mut self, swap: Option<(usize, usize)>) -> bool {
        let Some(swap_poll) = self
            .swap_poll
            .as_mut()
            .filter(|swap_poll| swap_poll.swap_round.made != swap)
        else {
            return false;
        };
        swap_poll.swap_round.made = swap;
        self.again = None;
        true
    }

    fn remove(&mut self, id: StudentId) -> bool {
        self.all_hunts().for_each(|hunt| hunt.dismiss(id));
        if let Some(poll) = &mut self.poll {
            poll.votes.remove(&id);
        }
        if let Some(swap_poll) = &mut self.swap_poll {
            swap_poll.proposals.remove(&id);
        }
        if let Some(ticket) = &mut self.ticket {
            ticket.answers.remove(&id);
        }
        self.roster.remove(id)
    }

    fn deal_if_needed(&mut self) {
        if matches!(self.part, LessonPart::Swap | LessonPart::Again) && self.swap_poll.is_none() {
            // The hunt ends here, because the phones are about to see its deck.
            self.follow.as_mut().map(ClassHunt::end);
            let lost = self
                .follow
                .as_ref()
                .filter(|hunt| has_long_cycle(hunt.deck()));
            let lost = lost.map(|hunt| (hunt.origin, hunt.deck().clone()));
            self.swap_poll = Some(self.new_swap_poll(lost));
        }
        match self.part {
            LessonPart::Predict if self.poll.is_none() => {
                self.poll = Some(Poll {
                    round: self.new_round(),
                    votes: BTreeMap::new(),
                    is_shown: false,
                });
            }
            LessonPart::Guess if self.guess.is_none() => {
                self.guess = Some(self.new_hunt(DeckOrigin::Shuffled))
            }
            LessonPart::Follow if self.follow.is_none() => {
                let chosen =
                    [DeckOrigin::ChosenToLose, DeckOrigin::ChosenToWin].get(self.follow_rounds);
                self.follow = Some(self.new_hunt(chosen.copied().unwrap_or(DeckOrigin::Shuffled)));
                self.follow_rounds += 1;
                // A swap round that was dealt before this hunt would be about another deck.
                self.swap_poll = None;
                self.again = None;
            }
            LessonPart::Again if self.again.is_none() => {
                self.make_best_swap();
                let SwapPoll {
                    origin, swap_round, ..
                } = self.swap_poll.as_ref().expect("it is dealt above");
                let origin = *origin;
                let deck = swap_round.deck_after(swap_round.made);
                let round = self.new_round();
                self.again = Some(self.admitting_all(ClassHunt::new(round, origin, deck, true)));
            }
            LessonPart::Ticket if self.ticket.is_none() => {
                let round = self.new_round();
                self.ticket = Some(Ticket {
                    round,
                    seed: self.random(round).next_u32(),
                    answers: BTreeMap::new(),
                    is_shown: false,
                });
            }
            _ => {}
        }
    }

    fn new_round(&mut self) -> RoundId {
        self.rounds += 1;
        RoundId(self.rounds)
    }

    fn random(&self, round: RoundId) -> Random {
        Random::numbered(self.seed, Stream::Class, round.0.into())
    }

    fn new_hunt(&mut self, origin: DeckOrigin) -> ClassHunt {
        let round = self.new_round();
        let deck = deal(origin, self.roster.count(), &mut self.random(round));
        self.admitting_all(ClassHunt::new(
            round,
            origin,
            deck,
            self.part != LessonPart::Guess,
        ))
    }

    fn admitting_all(&self, mut hunt: ClassHunt) -> ClassHunt {
        self.roster.ids().for_each(|id| hunt.admit(id));
        hunt
    }

    /// The poll is on the deck in which the class has just lost, or else on a new one.
    fn new_swap_poll(&mut self, lost: Option<(DeckOrigin, Deck)>) -> SwapPoll {
        let round = self.new_round();
        let (origin, deck) = lost.unwrap_or_else(|| {
            let origin = DeckOrigin::ChosenToLose;
            (
                origin,
                deal(origin, self.roster.count(), &mut self.random(round)),
            )
        });
        SwapPoll {
            round,
            origin,
            swap_round: SwapRound::of(&deck),
            proposals: BTreeMap::new(),
        }
    }
}

fn has_long_cycle(deck: &Deck) -> bool {
    let flips = flips_for(deck.size());
    deck.cycles_within(flips).longest() > flips
}
