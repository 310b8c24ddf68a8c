use crate::activity::class::{CHOICES, QUESTIONS, QuestionSet, plain_text, tidied_name};
use serde::{Deserialize, Serialize};

/// A sentence's length is counted in characters.
pub const LONGEST_SENTENCE: usize = 300;

/// An assignment is only a number, which its link and every hand-in carry.
pub type AssignmentId = u64;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HandIn {
    pub assignment: AssignmentId,
    /// A student's page draws this at random. It deals their decks, and tells two of one name apart.
    pub seed: u32,
    pub name: String,
    /// Each answer is an index into its question's choices.
    pub answers: Vec<usize>,
    pub sentence: String,
}

/// A student's page keeps their work in this form, before and after they hand it in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draft {
    pub work: HandIn,
    pub is_finished: bool,
}

impl HandIn {
    pub fn questions(&self) -> QuestionSet {
        QuestionSet::Lesson(self.seed)
    }

    /// Whole work is what a student's page lets them hand in.
    pub fn is_whole(&self) -> bool {
        tidied_name(&self.name).is_ok_and(|name| name == self.name)
            && self.answers.len() == QUESTIONS
            && self.answers.iter().all(|&choice| choice < CHOICES)
            && (1..=LONGEST_SENTENCE).contains(&self.sentence.chars().count())
            && plain_text(&self.sentence) == self.sentence
    }
}
