//! A part in which no student has acted is dealt afresh whenever it is shown, for those present.
//! Any other comes back as it was left.

use super::deals::{deal, has_long_cycle};
use super::hunt::ClassHunt;
use super::round::{Poll, Round, SwapPoll, Work};
use super::ticket::Ticket;
use super::{Attendance, DeckOrigin, LessonPart, QuestionSet, Room, RoundId, SwapRound};
use crate::trick::{Deck, Random, Stream};

/// A part's place in this list numbers its random stream, so the order must never change.
const STREAMS: [LessonPart; 9] = [
    LessonPart::Lobby,
    LessonPart::Predict,
    LessonPart::Guess,
    LessonPart::Follow,
    LessonPart::Swap,
    LessonPart::Again,
    LessonPart::Ticket,
    LessonPart::Together,
    LessonPart::Finale,
];

impl Room {
    pub(super) fn show(&mut self, part: LessonPart) {
        // The teacher's own swap counts for the hunt that comes straight after it.
        let is_hunt_after_swap = (self.part(), part) == (LessonPart::Swap, LessonPart::Again);
        // A show of hands never learns that the hunt was played, so there it counts to the end.
        let is_past_swap_by_hands = self.is_by_hands && part > LessonPart::Swap;
        self.show_round(part, is_hunt_after_swap || is_past_swap_by_hands);
    }

    pub(super) fn show_end(&mut self, part: LessonPart) {
        match part {
            LessonPart::Swap => self.show_round(part, true),
            _ => self.show(part),
        }
        if !self.round().is_played && self.can_reveal() {
            self.round_mut(self.shown).step = self.round().last_step();
        }
    }

    fn show_round(&mut self, part: LessonPart, keeps_swap: bool) {
        self.rounds
            .retain(|round| round.is_played || (keeps_swap && round.part == LessonPart::Swap));
        self.shown = self.round_for(part);
    }

    fn round_for(&mut self, part: LessonPart) -> RoundId {
        let mut latest = self.rounds_of(part).next().map(|round| round.id);
        match part {
            // A swap from before the class last lost would be about another deck.
            LessonPart::Swap => {
                latest = latest.filter(|&id| self.lost_round().is_none_or(|lost| lost.id < id));
            }
            LessonPart::Again => return self.round_after_swap(),
            _ => {}
        }
        latest.unwrap_or_else(|| self.deal(part))
    }

    fn round_after_swap(&mut self) -> RoundId {
        let swap = self.round_for(LessonPart::Swap);
        let Work::Proposals(poll) = &mut self.round_mut(swap).work else {
            unreachable!("Swap is dealt as proposals");
        };
        let hunt = poll.hunt_again();
        let has_this_deck = |round: &&Round| round.hunt().is_some_and(|own| own.deck == hunt.deck);
        let played = self.rounds_of(LessonPart::Again).find(has_this_deck);
        match played.map(|round| round.id) {
            Some(id) => id,
            None => self.add_round(LessonPart::Again, Work::Hunt(hunt)),
        }
    }

    pub(super) fn deal(&mut self, part: LessonPart) -> RoundId {
        let times_played = self.rounds_of(part).count();
        let hunt = |origin, must_follow| {
            let deck = self.deck(origin, part, times_played);
            Work::Hunt(ClassHunt::new(origin, deck, must_follow))
        };
        let work = match part {
            LessonPart::Lobby | LessonPart::Finale => Work::Nothing,
            LessonPart::Predict => Work::Votes(Poll::default()),
            LessonPart::Guess => hunt(DeckOrigin::Shuffled, false),
            LessonPart::Together => hunt(DeckOrigin::ChosenToWin, true),
            LessonPart::Follow if times_played == 0 => hunt(DeckOrigin::ChosenToLose, true),
            LessonPart::Follow => hunt(DeckOrigin::Shuffled, true),
            LessonPart::Swap => Work::Proposals(self.swap_poll()),
            LessonPart::Again => unreachable!("Again takes its deck from Swap"),
            LessonPart::Ticket => {
                let seed = self.random(part, times_played).next_u32();
                Work::Ticket(Ticket::new(QuestionSet::Lesson(seed)))
            }
        };
        self.add_round(part, work)
    }

    /// The poll is on the deck in which the class last lost, or else on Follow's first.
    pub(super) fn swap_poll(&self) -> SwapPoll {
        match self.lost_round().and_then(Round::hunt) {
            Some(hunt) => SwapPoll::new(hunt.origin, SwapRound::of(&hunt.deck)),
            None => {
                let deck = self.deck(DeckOrigin::ChosenToLose, LessonPart::Follow, 0);
                SwapPoll::new(DeckOrigin::ChosenToLose, SwapRound::of(&deck))
            }
        }
    }

    fn lost_round(&self) -> Option<&Round> {
        let is_lost = |round: &&Round| round.hunt().is_some_and(|own| has_long_cycle(&own.deck));
        self.rounds_of(LessonPart::Follow).find(is_lost)
    }

    fn deck(&self, origin: DeckOrigin, part: LessonPart, times_played: usize) -> Deck {
        deal(
            origin,
            self.class_size(),
            &mut self.random(part, times_played),
        )
    }

    /// The numbers don't depend on which parts were looked at, so a phone can deal for itself.
    fn random(&self, part: LessonPart, times_played: usize) -> Random {
        let place = STREAMS.iter().take_while(|&&own| own != part).count();
        let number = place + times_played * STREAMS.len();
        Random::numbered(self.seed, Stream::Class, number as u64)
    }

    /// A phone falls asleep while the teacher talks, so whoever took part last is still counted.
    pub(super) fn class_size(&self) -> usize {
        let last_played = self.rounds.iter().rfind(|round| round.is_played);
        let counted = self.roster.listed().filter(|&(id, student)| {
            self.is_by_hands
                || student.attendance == Attendance::Present
                || last_played.is_some_and(|round| round.has_started(id))
        });
        counted.count()
    }

    /// Whoever is present has a number in the open hunt. In Again it is the one that they lost with.
    pub(super) fn admit_to_hunt(&mut self) {
        let round = self.round();
        let Some(hunt) = round.hunt().filter(|_| !round.is_closed()) else {
            return;
        };
        let lost = self.lost_round().and_then(Round::hunt);
        let lost = lost
            .filter(|lost| round.part == LessonPart::Again && lost.deck.size() == hunt.deck.size());
        let listed = self.roster.listed();
        // A phone in a show of hands can't know who is absent, so everyone is dealt in there.
        let present =
            listed.filter(|(_, own)| self.is_by_hands || own.attendance == Attendance::Present);
        let mut newcomers: Vec<_> = present
            .filter(|(id, _)| !hunt.hunters.contains_key(id))
            .map(|(id, _)| {
                (
                    id,
                    lost.and_then(|lost| Some(lost.hunters.get(&id)?.number)),
                )
            })
            .collect();
        newcomers.sort_by_key(|(_, number)| number.is_none());
        for (id, number) in newcomers {
            if let Work::Hunt(hunt) = &mut self.round_mut(self.shown).work {
                hunt.admit(id, number);
            }
        }
    }
}
