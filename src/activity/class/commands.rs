//! The teacher's commands choose what is on show, and manage the roster. Each can be undone.

use super::round::Work;
use super::swap_round::ordered;
use super::{Attendance, LessonPart, PREDICTIONS, Room, RoomRefusal, TeacherCommand};

impl Room {
    pub(super) fn run_command(&mut self, command: TeacherCommand) -> Result<bool, RoomRefusal> {
        let set = |switch: &mut bool, is_on| std::mem::replace(switch, is_on) != is_on;
        match command {
            TeacherCommand::Show(part) => self.show(part),
            TeacherCommand::ShowEnd(part) => self.show_end(part),
            TeacherCommand::Step(step) => self.step_to(step)?,
            TeacherCommand::Repeat => self.repeat()?,
            TeacherCommand::Swap(swap) => self.make_swap(swap.map(ordered))?,
            TeacherCommand::CountHands { answer, hands } => return self.count_hands(answer, hands),
            TeacherCommand::ShowInvitation(is_on) => {
                return Ok(set(&mut self.shows_invitation, is_on));
            }
            TeacherCommand::HideNames(is_on) => return Ok(set(&mut self.hides_names, is_on)),
            TeacherCommand::Lock(is_on) => return Ok(set(&mut self.is_locked, is_on)),
            TeacherCommand::Remove(id) => {
                return Ok(self.roster_mut().set_attendance(id, Attendance::Removed));
            }
            TeacherCommand::ClearAbsent => return Ok(self.clear_absent()),
            TeacherCommand::AnswerClaim(id, is_granted) => {
                return Ok(self.roster_mut().answer_claim(id, is_granted));
            }
        }
        // Any command that gets this far has put something else on the projector.
        self.slide.0 += 1;
        self.shows_invitation = false;
        Ok(true)
    }

    /// A part in which nobody has acted has nothing to reveal, so no press can close it.
    pub(super) fn can_reveal(&self) -> bool {
        let round = self.round();
        let follows_from_the_seed = !matches!(round.part, LessonPart::Predict | LessonPart::Guess);
        round.is_played
            || round.part == LessonPart::Finale
            || (self.is_by_hands && follows_from_the_seed)
    }

    fn step_to(&mut self, step: usize) -> Result<(), RoomRefusal> {
        if step > self.round().last_step() || (step > 0 && !self.can_reveal()) {
            return Err(RoomRefusal::Invalid);
        }
        self.round_mut(self.shown).step = step;
        Ok(())
    }

    pub(super) fn can_repeat(&self) -> bool {
        self.round().is_played && self.part().can_be_repeated() && !self.is_by_hands
    }

    fn repeat(&mut self) -> Result<(), RoomRefusal> {
        if !self.can_repeat() {
            return Err(RoomRefusal::Invalid);
        }
        self.shown = self.deal(self.part());
        Ok(())
    }

    pub(super) fn make_swap(&mut self, swap: Option<(usize, usize)>) -> Result<(), RoomRefusal> {
        match &mut self.round_mut(self.shown).work {
            Work::Proposals(poll) if swap.is_none_or(|swap| poll.swap_round.is_a_swap(swap)) => {
                poll.swap_round.made = swap;
                Ok(())
            }
            _ => Err(RoomRefusal::Invalid),
        }
    }

    fn count_hands(&mut self, answer: usize, hands: usize) -> Result<bool, RoomRefusal> {
        if !self.is_by_hands || answer >= PREDICTIONS || hands > self.roster.present().count() {
            return Err(RoomRefusal::Invalid);
        }
        let round = self.round_mut(self.shown);
        match &mut round.work {
            Work::Votes(poll) => poll.hands[answer] = hands,
            Work::Hunt(hunt) if !hunt.must_follow => hunt.hands = Some(hands),
            _ => return Err(RoomRefusal::Invalid),
        }
        round.is_played = true;
        Ok(true)
    }

    fn clear_absent(&mut self) -> bool {
        let absent = Vec::from_iter(self.roster.with(Attendance::Absent));
        for &id in &absent {
            self.roster_mut().set_attendance(id, Attendance::Cleared);
        }
        !absent.is_empty()
    }
}
