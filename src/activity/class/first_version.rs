//! Version 1 of the database stored events with these meanings, and its rooms are rebuilt by them.
//!
//! There a part had one round at most, which was dealt for everyone when it was first shown, and
//! some commands erased work. Nothing makes such an event any more.

use super::deals::{deal, has_long_cycle};
use super::event::FirstVersionCommand;
use super::hunt::{ClassHunt, StudentHunt};
use super::names::{TakenNames, plain_text};
use super::round::{Poll, Round, SwapPoll, Work};
use super::ticket::Ticket;
use super::{
    Attendance, DeckOrigin, LessonPart, QuestionSet, Room, RoomRefusal, RoundId, StudentId,
    SwapRound,
};
use crate::trick::{Deck, Random, Stream};
use LessonPart::{Again, Follow, Guess, Predict, Swap, Ticket as ExitTicket};
use std::rc::Rc;

impl Room {
    pub(super) fn join_as_version_1(
        &mut self,
        seat: &str,
        typed: &str,
    ) -> Result<bool, RoomRefusal> {
        let names = self.roster.listed().map(|(_, own)| own.name.as_str());
        let name = TakenNames::of(names).take(&plain_text(typed));
        let id = self.roster_mut().add(seat, name)?;
        self.close_finished_hunts();
        for round in self.rounds.iter_mut().filter(|round| !round.is_closed()) {
            if let Work::Hunt(hunt) = &mut Rc::make_mut(round).work {
                hunt.admit(id, None);
            }
        }
        Ok(true)
    }

    pub(super) fn command_as_version_1(
        &mut self,
        command: FirstVersionCommand,
    ) -> Result<bool, RoomRefusal> {
        match command {
            FirstVersionCommand::Show(part) => self.show_only_round(part),
            FirstVersionCommand::Reveal(_) => match self.round().swap_poll() {
                Some(poll) => self.replace_swap(Some(poll.best_swap()))?,
                None => self.round_mut(self.shown).step = 1,
            },
            FirstVersionCommand::Repeat(_) => self.erase_and_deal(),
            FirstVersionCommand::Swap(_, swap) => self.replace_swap(swap)?,
            FirstVersionCommand::HideNames(is_on) => self.hides_names = is_on,
            FirstVersionCommand::Lock(is_on) => self.is_locked = is_on,
            FirstVersionCommand::Remove(id) => self.erase_student(id),
        }
        Ok(true)
    }

    fn only_round(&self, part: LessonPart) -> Option<&Round> {
        self.rounds_of(part).next()
    }

    fn erase(&mut self, parts: &[LessonPart]) {
        self.rounds.retain(|round| !parts.contains(&round.part));
    }

    fn replace_swap(&mut self, swap: Option<(usize, usize)>) -> Result<(), RoomRefusal> {
        self.make_swap(swap)?;
        self.erase(&[Again]);
        Ok(())
    }

    fn erase_and_deal(&mut self) {
        let part = self.part();
        if matches!(part, Swap | Again) {
            self.erase(&[Swap, Again]);
            self.add_swap_poll(None);
        } else {
            self.erase(&[part]);
        }
        self.show_only_round(part);
    }

    /// A hunt closed by itself once all its hunters had finished.
    fn close_finished_hunts(&mut self) {
        for round in &mut self.rounds {
            if let Some(ClassHunt { hunters, .. }) = round.hunt()
                && !hunters.is_empty()
                && hunters.values().all(StudentHunt::has_finished)
            {
                Rc::make_mut(round).step = 1;
            }
        }
    }

    fn erase_student(&mut self, id: StudentId) {
        self.close_finished_hunts();
        self.roster_mut().set_attendance(id, Attendance::Removed);
        for round in &mut self.rounds {
            match &mut Rc::make_mut(round).work {
                Work::Nothing => {}
                Work::Votes(poll) => poll.votes.retain(|&own, _| own != id),
                Work::Hunt(hunt) => hunt.hunters.retain(|&own, _| own != id),
                Work::Proposals(poll) => poll.proposals.retain(|&own, _| own != id),
                Work::Ticket(ticket) => ticket.answers.retain(|&own, _| own != id),
            }
        }
    }

    fn show_only_round(&mut self, part: LessonPart) {
        if matches!(part, Swap | Again) && self.only_round(Swap).is_none() {
            let follow = self.only_round(Follow).cloned();
            let hunt = follow.as_ref().and_then(Round::hunt);
            self.add_swap_poll(hunt.filter(|hunt| has_long_cycle(&hunt.deck)));
            if let Some(follow) = follow {
                self.round_mut(follow.id).step = 1;
            }
        }
        self.shown = match self.only_round(part) {
            Some(round) => round.id,
            None => self.deal_only_round(part),
        };
    }

    fn deal_only_round(&mut self, part: LessonPart) -> RoundId {
        let mut work = match part {
            Predict => Work::Votes(Poll::default()),
            Guess => self.next_hunt(DeckOrigin::Shuffled, false),
            Follow => {
                self.erase(&[Swap, Again]);
                self.first_version_follows += 1;
                let origin = match self.first_version_follows {
                    1 => DeckOrigin::ChosenToLose,
                    2 => DeckOrigin::ChosenToWin,
                    _ => DeckOrigin::Shuffled,
                };
                self.next_hunt(origin, true)
            }
            Again => {
                let swap = self.only_round(Swap).expect("it is dealt before Again").id;
                let Work::Proposals(poll) = &mut self.round_mut(swap).work else {
                    unreachable!("Swap is dealt as proposals");
                };
                Work::Hunt(poll.hunt_again())
            }
            ExitTicket => {
                let seed = self.next_rounds_random().next_u32();
                Work::Ticket(Ticket::new(QuestionSet::Practice(seed)))
            }
            _ => Work::Nothing,
        };
        if let Work::Hunt(hunt) = &mut work {
            self.roster
                .listed()
                .for_each(|(id, _)| hunt.admit(id, None));
        }
        self.add_round(part, work)
    }

    fn add_swap_poll(&mut self, lost: Option<&ClassHunt>) {
        let origin = lost.map_or(DeckOrigin::ChosenToLose, |hunt| hunt.origin);
        let deck = lost.map_or_else(|| self.next_deck(origin), |hunt| hunt.deck.clone());
        self.add_round(
            Swap,
            Work::Proposals(SwapPoll::new(origin, SwapRound::of(&deck))),
        );
    }

    fn next_hunt(&self, origin: DeckOrigin, must_follow: bool) -> Work {
        Work::Hunt(ClassHunt::new(origin, self.next_deck(origin), must_follow))
    }

    fn next_deck(&self, origin: DeckOrigin) -> Deck {
        deal(
            origin,
            self.roster.listed().count(),
            &mut self.next_rounds_random(),
        )
    }

    fn next_rounds_random(&self) -> Random {
        Random::numbered(self.seed, Stream::Class, u64::from(self.last_round.0) + 1)
    }
}
