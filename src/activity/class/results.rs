//! The results hold each student's latest finished go at each part, or else their latest try.
//! What didn't happen is `None`.

use super::round::{Round, Work};
use super::{HuntStatus, LessonPart, QUESTIONS, Room, RoundId, StudentId, TicketQuestion};
use std::collections::BTreeMap;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StudentResults {
    pub student: StudentId,
    pub name: String,
    pub prediction: Option<usize>,
    /// Each of [`LessonPart::HUNTS`] has a status and a number of flips.
    pub hunts: [Option<(HuntStatus, usize)>; 4],
    pub did_proposal_work: Option<bool>,
    /// Each answer is the number chosen, and whether it is right.
    pub answers: [Option<(usize, bool)>; QUESTIONS],
}

impl StudentResults {
    pub fn answered(&self) -> usize {
        self.answers.iter().flatten().count()
    }

    pub fn score(&self) -> Option<usize> {
        let marks = self.answers.iter().flatten();
        marks
            .map(|&(_, is_right)| usize::from(is_right))
            .reduce(|sum, mark| sum + mark)
    }
}

impl Room {
    /// A student who is off the lists stays in the results if they have done anything.
    pub fn results(&self) -> Vec<StudentResults> {
        let tickets = self.rounds.iter().filter_map(|round| match &round.work {
            Work::Ticket(ticket) => Some((round.id, ticket.questions.questions())),
            _ => None,
        });
        let questions = tickets.collect();
        let has_worked = |id| self.rounds.iter().any(|round| round.has_started(id));
        let students = self.roster.all();
        let students = students.filter(|&(id, own)| own.attendance.is_listed() || has_worked(id));
        let results = |(id, name): (StudentId, &str)| StudentResults {
            student: id,
            name: name.to_owned(),
            prediction: self.prediction(id),
            hunts: LessonPart::HUNTS.map(|part| self.hunt_result(id, part)),
            did_proposal_work: self.did_proposal_work(id),
            answers: std::array::from_fn(|question| self.marked_answer(id, question, &questions)),
        };
        students.map(|(id, own)| results((id, &own.name))).collect()
    }

    fn counted_round(&self, id: StudentId, part: LessonPart) -> Option<&Round> {
        let finished = self.rounds_of(part).find(|round| round.has_finished(id));
        finished.or_else(|| self.rounds_of(part).find(|round| round.has_started(id)))
    }

    fn prediction(&self, id: StudentId) -> Option<usize> {
        let poll = self.counted_round(id, LessonPart::Predict)?.poll()?;
        poll.votes.get(&id).copied()
    }

    /// Someone with no flips is unfinished only while the others are hunting.
    fn hunt_result(&self, id: StudentId, part: LessonPart) -> Option<(HuntStatus, usize)> {
        let under_way =
            Some(self.round()).filter(|own| own.part == part && own.is_played && !own.is_closed());
        let round = self.counted_round(id, part).or(under_way)?;
        let hunter = round.hunt()?.hunters.get(&id)?;
        Some((hunter.progress(), hunter.seen().len()))
    }

    fn did_proposal_work(&self, id: StudentId) -> Option<bool> {
        let poll = self.counted_round(id, LessonPart::Swap)?.swap_poll()?;
        Some(poll.swap_round.works(*poll.proposals.get(&id)?))
    }

    fn marked_answer(
        &self,
        id: StudentId,
        question: usize,
        questions: &BTreeMap<RoundId, Vec<TicketQuestion>>,
    ) -> Option<(usize, bool)> {
        let round = self.counted_round(id, LessonPart::Ticket)?;
        let Work::Ticket(ticket) = &round.work else {
            return None;
        };
        let choice = ticket.answers_of(id)[question]?;
        let (number, misconception) = questions[&round.id][question].choices[choice];
        Some((number, misconception.is_none()))
    }
}
