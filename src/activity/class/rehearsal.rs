//! A rehearsal fills a room with simulated students, who see only what a phone would.

use super::{
    LessonPart, OwnHunt, PhoneView, Room, RoomEvent, RoomRefusal, StudentAction, StudentId,
    StudentTask, SwapRound, TeacherCommand, questions,
};
use crate::trick::{Random, Stream};
use std::ops::RangeInclusive;

pub const REHEARSAL_SIZES: RangeInclusive<usize> = 1..=100;
/// Real classes mostly vote for next to none, or for a half.
const PREDICTIONS: [usize; 8] = [0, 0, 0, 1, 1, 2, 3, 3];

#[derive(Clone, Debug, PartialEq)]
pub struct Rehearsal {
    seed: u64,
    students: usize,
    arrived: usize,
    ticks: u64,
    room: Room,
}

impl Rehearsal {
    /// The earlier parts are played out, so the rehearsal stands at the start of `part`.
    pub fn new(seed: u64, students: usize, part: LessonPart) -> Self {
        let mut rehearsal = Self {
            seed,
            students,
            arrived: 0,
            ticks: 0,
            room: Room::new(seed),
        };
        while rehearsal.room.part < part {
            while rehearsal.has_more_to_do() {
                rehearsal.tick();
            }
            let forward = rehearsal.room.projector_view(|_| true).forward();
            rehearsal.run_command(forward.expect("this is not the last part"));
        }
        rehearsal
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn students(&self) -> usize {
        self.students
    }

    pub fn room(&self) -> &Room {
        &self.room
    }

    pub fn part(&self) -> LessonPart {
        self.room.part
    }

    /// The teacher can look at this student's phone.
    pub fn first_student(&self) -> Option<StudentId> {
        self.room.roster.ids().next()
    }

    pub fn run_command(&mut self, command: TeacherCommand) {
        // A late command is dropped, as in a real room.
        let _ = self.room.apply(&RoomEvent::Command(command));
    }

    pub fn act(&mut self, id: StudentId, act: StudentAction) -> Result<bool, RoomRefusal> {
        self.room.apply(&RoomEvent::Act(id, self.room.round(), act))
    }

    pub fn has_more_to_do(&self) -> bool {
        let mut random = Random::new(self.seed, Stream::Rehearsal);
        let has_task = |id| self.next_act(id, &mut random).is_some();
        self.has_students_to_come() || self.room.roster.ids().any(has_task)
    }

    /// In each tick, some students arrive and some act.
    pub fn tick(&mut self) {
        self.ticks += 1;
        let mut random = Random::numbered(self.seed, Stream::Rehearsal, self.ticks);
        for _ in 0..self.students.div_ceil(8) {
            if self.has_students_to_come() {
                self.arrived += 1;
                let name = format!("Simulated {}", self.arrived);
                let seat = name.clone();
                self.room
                    .apply(&RoomEvent::Join { seat, name })
                    .expect("the room is open");
            }
        }
        let is_hunt = self.room.hunt().is_some();
        for id in Vec::from_iter(self.room.roster.ids()) {
            let is_ready = random.below(6) < if is_hunt { 4 } else { 2 };
            if is_ready && let Some(act) = self.next_act(id, &mut random) {
                self.act(id, act).expect("they do what their phones allow");
            }
        }
    }

    fn has_students_to_come(&self) -> bool {
        self.arrived < self.students && !self.room.is_locked
    }

    fn next_act(&self, id: StudentId, random: &mut Random) -> Option<StudentAction> {
        let PhoneView { part, task, .. } = self.room.phone_view(id)?;
        match task {
            StudentTask::Vote {
                vote: None,
                is_shown: false,
            } => Some(StudentAction::Vote(
                PREDICTIONS[random.below(PREDICTIONS.len())],
            )),
            StudentTask::Hunt(hunt) if hunt.can_flip() => Some(StudentAction::Flip(match part {
                LessonPart::Guess => guess(&hunt, random),
                _ => hunt.next_on_trail(),
            })),
            StudentTask::Propose {
                swap_round,
                proposal: None,
            } if swap_round.made.is_none() => Some(propose(&swap_round, random)),
            StudentTask::Answer {
                question_seed,
                answers,
                is_shown: false,
            } => {
                let question = answers.iter().position(Option::is_none)?;
                let exercise = &questions(question_seed)[question];
                let right = exercise
                    .choices
                    .iter()
                    .position(|&choice| choice == exercise.answer());
                let choice = match right {
                    Some(right) if random.below(3) > 0 => right,
                    _ => random.below(exercise.choices.len()),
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
