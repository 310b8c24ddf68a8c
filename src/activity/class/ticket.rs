//! The exit ticket asks three of the practice questions.

use super::{RoomRefusal, RoundId, StudentId};
use crate::activity::exercise::{Exercise, Question, practice};
use std::collections::BTreeMap;

pub const QUESTIONS: usize = 3;
const CHOICES: usize = 4;

/// Each answer is an index into its question's choices.
pub type TicketAnswers = [Option<usize>; QUESTIONS];

pub fn questions(seed: u32) -> Vec<Exercise> {
    let asked = [
        Question::FlipsToFind,
        Question::SwapsNeeded,
        Question::FewestFlips,
    ];
    let mut exercises = practice(seed.into());
    exercises.retain(|exercise| asked.contains(&exercise.question));
    exercises
}

#[derive(Clone, Debug, PartialEq)]
pub struct Ticket {
    pub round: RoundId,
    pub seed: u32,
    pub answers: BTreeMap<StudentId, TicketAnswers>,
    pub is_shown: bool,
}

impl Ticket {
    /// A student's first answer stands, and a later one gives `false`.
    pub fn answer(
        &mut self,
        id: StudentId,
        question: usize,
        choice: usize,
    ) -> Result<bool, RoomRefusal> {
        if question >= QUESTIONS || choice >= CHOICES {
            return Err(RoomRefusal::Invalid);
        }
        if self.answers_of(id)[question].is_some() {
            return Ok(false);
        }
        if self.is_shown {
            return Err(RoomRefusal::TooLate);
        }
        self.answers.entry(id).or_default()[question] = Some(choice);
        Ok(true)
    }

    pub fn answers_of(&self, id: StudentId) -> TicketAnswers {
        self.answers.get(&id).copied().unwrap_or_default()
    }

    pub fn tally(&self) -> Vec<Vec<usize>> {
        let mut tally = vec![vec![0; CHOICES]; QUESTIONS];
        for answers in self.answers.values() {
            for (counts, answer) in tally.iter_mut().zip(answers) {
                if let Some(choice) = answer {
                    counts[*choice] += 1;
                }
            }
        }
        tally
    }
}
