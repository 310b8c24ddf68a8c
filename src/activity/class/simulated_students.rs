//! A rehearsal's students arrive and act by themselves, and see only what a phone would.

use super::{
    CHOICES, HuntStatus, LessonPart, OwnHunt, Room, RoomEvent, StudentAction, StudentId,
    StudentTask, SwapRound,
};
use crate::trick::Random;

/// Real classes mostly vote for next to none, or for a half.
const LIKELY_VOTES: [usize; 8] = [0, 0, 0, 1, 1, 2, 3, 3];

impl Room {
    pub(super) fn has_more_to_simulate(&self, students: usize) -> bool {
        let round = self.round();
        let has_task = |id| match round.hunt() {
            Some(hunt) => hunt.hunters.contains_key(&id),
            None => !matches!(round.part, LessonPart::Lobby | LessonPart::Finale),
        };
        let is_busy = |id| has_task(id) && !round.has_finished(id);
        self.awaits_arrivals(students) || (!round.is_closed() && self.roster.present().any(is_busy))
    }

    /// Some of the students arrive, and some act.
    pub(super) fn simulate(&mut self, students: usize, random: &mut Random) {
        for _ in 0..students.div_ceil(8) {
            if self.awaits_arrivals(students) {
                let name = format!("Simulated {}", self.roster.all().count() + 1);
                let seat = name.clone();
                self.apply(&RoomEvent::Seat { seat, name })
                    .expect("the room is open");
            }
        }
        let readiness = if self.round().hunt().is_some() { 4 } else { 2 };
        for id in Vec::from_iter(self.roster.present()) {
            if random.below(6) < readiness
                && let Some(action) = self.simulated_action(id, random)
            {
                let event = RoomEvent::Act(id, self.shown, action);
                self.apply(&event).expect("they do what their phones allow");
            }
        }
    }

    fn awaits_arrivals(&self, students: usize) -> bool {
        self.roster.all().count() < students && !self.is_locked
    }

    fn simulated_action(&self, id: StudentId, random: &mut Random) -> Option<StudentAction> {
        let view = self.phone_view(id).filter(|view| !view.is_closed)?;
        match view.task {
            StudentTask::Vote(None) => Some(StudentAction::Vote(
                LIKELY_VOTES[random.below(LIKELY_VOTES.len())],
            )),
            StudentTask::Hunt(hunt) if hunt.progress == HuntStatus::Hunting => {
                Some(StudentAction::Flip(match view.part {
                    LessonPart::Guess => guess(&hunt, random),
                    _ => hunt.next_on_trail(),
                }))
            }
            StudentTask::Propose {
                swap_round,
                proposal: None,
            } => Some(propose(&swap_round, random)),
            StudentTask::Answer {
                questions, answers, ..
            } => {
                let question = answers.iter().position(Option::is_none)?;
                let choices = questions.question(question).choices;
                let choice = match random.below(2) {
                    0 => choices.iter().position(|(_, mistake)| mistake.is_none())?,
                    _ => random.below(CHOICES),
                };
                Some(StudentAction::Answer { question, choice })
            }
            _ => None,
        }
    }
}

fn guess(hunt: &OwnHunt, random: &mut Random) -> usize {
    let is_face_down = |position: &usize| hunt.seen.iter().all(|(flipped, _)| flipped != position);
    let face_down: Vec<usize> = (0..hunt.cards).filter(is_face_down).collect();
    face_down[random.below(face_down.len())]
}

/// A student cuts the long cycle from one of its first two positions, which often works.
fn propose(swap_round: &SwapRound, random: &mut Random) -> StudentAction {
    let cycles = swap_round.cycles_after(None);
    let cycle = cycles
        .too_long()
        .next()
        .expect("this deck has a long ring")
        .positions();
    let start = random.below(2);
    let steps = [1, cycle.len() / 2, cycle.len() / 2][random.below(3)];
    StudentAction::Propose(cycle[start].index(), cycle[start + steps].index())
}
