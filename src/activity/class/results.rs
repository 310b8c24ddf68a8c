//! The results record what each student did in the latest round of each part.

use super::hunt::ClassHunt;
use super::{HuntStatus, QUESTIONS, Room, questions};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StudentResults {
    pub name: String,
    pub prediction: Option<usize>,
    /// Guess, Follow and Again each have a status and a number of flips.
    pub hunts: [Option<(HuntStatus, usize)>; 3],
    pub did_proposal_work: Option<bool>,
    /// Each answer is the number chosen, and whether it is right.
    pub answers: [Option<(usize, bool)>; QUESTIONS],
}

impl Room {
    pub fn results(&self) -> Vec<StudentResults> {
        let exercises = self.ticket.as_ref().map(|ticket| questions(ticket.seed));
        let results = |(id, name): (_, &str)| {
            let hunt = |hunt: &Option<ClassHunt>| {
                let hunter = hunt.as_ref()?.hunter(id)?;
                Some((hunter.progress(), hunter.seen().len()))
            };
            let answer = |question: usize| {
                let exercise = &exercises.as_ref()?[question];
                let number = exercise.choices[self.ticket.as_ref()?.answers_of(id)[question]?];
                Some((number, number == exercise.answer()))
            };
            StudentResults {
                name: name.to_owned(),
                prediction: self
                    .poll
                    .as_ref()
                    .and_then(|poll| poll.votes.get(&id).copied()),
                hunts: [&self.guess, &self.follow, &self.again].map(hunt),
                did_proposal_work: self.swap_poll.as_ref().and_then(|swap_poll| {
                    Some(swap_poll.swap_round.works(*swap_poll.proposals.get(&id)?))
                }),
                answers: std::array::from_fn(answer),
            }
        };
        self.roster.names().map(results).collect()
    }
}
