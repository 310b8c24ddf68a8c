//! The teacher's table has a row for each hand-in, and names the misconception behind each wrong
//! answer.

use super::HandIn;
use crate::activity::class::{Misconception, TakenNames};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MarkedWork {
    /// The second student of one name has a number after it.
    pub name: String,
    pub has_earlier_namesake: bool,
    pub answers: Vec<MarkedAnswer>,
    pub sentence: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MarkedAnswer {
    pub given: usize,
    pub right: usize,
    pub misconception: Option<Misconception>,
}

impl MarkedWork {
    pub fn score(&self) -> usize {
        let answers = self.answers.iter();
        answers.filter(|own| own.misconception.is_none()).count()
    }
}

/// The rows are in the order in which the work came in, so a name keeps its number.
pub fn mark<'a>(hand_ins: impl Iterator<Item = &'a HandIn>) -> Vec<MarkedWork> {
    let mut names = TakenNames::default();
    let marked = |work: &HandIn| {
        let questions = work.questions().questions();
        let answers = questions
            .iter()
            .zip(&work.answers)
            .map(|(question, &choice)| {
                let (given, misconception) = question.choices[choice];
                MarkedAnswer {
                    given,
                    right: question.answer(),
                    misconception,
                }
            });
        let name = names.take(&work.name);
        MarkedWork {
            has_earlier_namesake: name != work.name,
            name,
            answers: answers.collect(),
            sentence: work.sentence.clone(),
        }
    };
    hand_ins.map(marked).collect()
}
