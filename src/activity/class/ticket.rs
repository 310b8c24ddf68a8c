//! The exit ticket holds each student's answers.

use super::{CHOICES, QUESTIONS, QuestionSet, RoomRefusal, StudentId};
use std::collections::BTreeMap;

/// Each answer is an index into its question's choices.
pub type TicketAnswers = [Option<usize>; QUESTIONS];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ticket {
    pub questions: QuestionSet,
    pub answers: BTreeMap<StudentId, TicketAnswers>,
}

/// The class goes through each question in two steps. It argues first, and then sees the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ReviewStep {
    pub question: usize,
    pub shows_answer: bool,
}

impl ReviewStep {
    pub const COUNT: usize = 2 * QUESTIONS;

    /// At step 0 the ticket is still open.
    pub fn at(step: usize) -> Option<Self> {
        Some(Self {
            question: step.checked_sub(1)? / 2,
            shows_answer: step.is_multiple_of(2),
        })
    }

    pub fn answers_shown(self) -> usize {
        self.question + usize::from(self.shows_answer)
    }
}

impl Ticket {
    pub fn new(questions: QuestionSet) -> Self {
        Self {
            questions,
            answers: BTreeMap::new(),
        }
    }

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
        let answer = &mut self.answers.entry(id).or_default()[question];
        let is_first = answer.is_none();
        answer.get_or_insert(choice);
        Ok(is_first)
    }

    pub fn answers_of(&self, id: StudentId) -> TicketAnswers {
        self.answers.get(&id).copied().unwrap_or_default()
    }

    /// Each of the question's choices gets a count.
    pub fn tally(&self, question: usize) -> [usize; CHOICES] {
        let mut counts = [0; CHOICES];
        for choice in self.answers.values().filter_map(|own| own[question]) {
            counts[choice] += 1;
        }
        counts
    }
}
