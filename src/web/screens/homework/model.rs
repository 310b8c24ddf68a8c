//! The screen keeps a student's drafts, and all the work that a teacher has been handed.

use crate::activity::class::{QUESTIONS, plain_text};
use crate::activity::homework::{AssignmentId, Draft, HandIn, MarkedWork, mark};
use crate::formats::homework::{
    DamagedLink, HomeworkRoute, PasteTooLong, SavedHomework, marks_csv, read_paste,
};
use crate::formats::link::Route;
use crate::formats::spreadsheet::Separator;
use crate::text::message;
use crate::web::screens::{Effect, Share};
use std::rc::Rc;
use time::Date;

/// An assignment's number is short enough to be read out.
const ASSIGNMENT_IDS: u64 = 1_000_000;
/// A device that a class shares keeps the work of this many students.
const MOST_DRAFTS: usize = 100;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct HomeworkScreen {
    pub page: Page,
    pub saved: SavedHomework,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Page {
    Questions {
        assignment: AssignmentId,
        /// Another student has taken the device, and has yet to type a name.
        is_changing_student: bool,
    },
    Marks(AssignmentId, Option<Result<PasteReport, PasteTooLong>>),
    Receipt(HandIn),
}

impl Default for Page {
    fn default() -> Self {
        Self::Marks(0, None)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PasteReport {
    pub added: usize,
    /// Each of these names is that of a link which was in the table already.
    pub repeats: Vec<String>,
    pub for_other_assignments: Vec<HandIn>,
    pub damaged: Vec<DamagedLink>,
}

#[derive(Clone)]
pub enum Action {
    Start {
        name: String,
    },
    Answer {
        question: usize,
        choice: usize,
    },
    Write(String),
    Finish,
    StepBack,
    ChangeStudent,
    /// The student whose decks have this seed takes the device back.
    Resume(u32),

    NewAssignment,
    Paste(String),
    /// The work on the receipt goes into its assignment's table.
    Receive,
    SaveMarks(Separator),
    DeleteAssignment,
}

impl HomeworkScreen {
    pub fn route(&self) -> HomeworkRoute {
        match &self.page {
            &Page::Questions { assignment, .. } => HomeworkRoute::Questions(assignment),
            &Page::Marks(assignment, _) => HomeworkRoute::Marks(Some(assignment)),
            Page::Receipt(work) => HomeworkRoute::HandIn(work.clone()),
        }
    }

    pub fn open(&mut self, route: HomeworkRoute, today: Date, fresh_seed: u64) {
        match route {
            HomeworkRoute::Questions(assignment) => self.show_questions(assignment, false),
            HomeworkRoute::Marks(assignment) => {
                let latest = self.saved.assignments.last().map(|&(id, _)| id);
                self.show_marks(
                    assignment.or(latest).unwrap_or(fresh_seed % ASSIGNMENT_IDS),
                    today,
                );
            }
            HomeworkRoute::HandIn(work) => self.page = Page::Receipt(work),
        }
    }

    pub fn is_students(&self) -> bool {
        matches!(self.page, Page::Questions { .. })
    }

    pub fn assignment(&self) -> AssignmentId {
        match &self.page {
            &Page::Questions { assignment, .. } | &Page::Marks(assignment, _) => assignment,
            Page::Receipt(work) => work.assignment,
        }
    }

    pub fn shares(&self) -> Vec<Share> {
        let link = HomeworkRoute::Questions(self.assignment()).link();
        vec![Share::new(
            message!("homework"),
            message!("marks-share"),
            link,
        )]
    }

    /// The latest of the drafts belongs to the student who has the device.
    pub fn drafts(&self) -> impl DoubleEndedIterator<Item = &Draft> {
        let drafts = self.saved.drafts.iter();
        drafts.filter(|draft| draft.work.assignment == self.assignment())
    }

    pub fn marks(&self) -> Vec<MarkedWork> {
        let received = self.saved.received.iter();
        mark(received.filter(|work| work.assignment == self.assignment()))
    }

    pub fn update(&mut self, action: Action, today: Date, fresh_seed: u64) -> Vec<Effect> {
        let assignment = self.assignment();
        match action {
            Action::Start { name } => self.start(name, fresh_seed as u32),
            Action::ChangeStudent => self.show_questions(assignment, true),
            Action::Resume(seed) => {
                self.saved
                    .drafts
                    .sort_by_key(|draft| draft.work.seed == seed);
                self.show_questions(assignment, false);
            }
            Action::Answer { .. } | Action::Write(_) | Action::Finish | Action::StepBack => {
                let mut drafts = self.saved.drafts.iter_mut();
                if let Some(draft) = drafts.rfind(|draft| draft.work.assignment == assignment) {
                    edit(draft, action);
                }
            }

            Action::NewAssignment => self.show_marks(fresh_seed % ASSIGNMENT_IDS, today),
            Action::Paste(text) => {
                let report = read_paste(&text).map(|paste| PasteReport {
                    damaged: paste.damaged,
                    ..self.receive(paste.hand_ins, today)
                });
                self.page = Page::Marks(assignment, Some(report));
            }
            Action::Receive => {
                if let Page::Receipt(work) = self.page.clone() {
                    let report = self.receive(vec![work], today);
                    self.page = Page::Marks(assignment, Some(Ok(report)));
                }
            }
            Action::SaveMarks(separator) => {
                let text = marks_csv(&self.marks(), separator);
                return vec![Effect::Download {
                    name: "card-trick-homework.csv",
                    text,
                }];
            }
            Action::DeleteAssignment => {
                self.saved.assignments.retain(|&(id, _)| id != assignment);
                Rc::make_mut(&mut self.saved.received).retain(|work| work.assignment != assignment);
                self.open(HomeworkRoute::Marks(None), today, fresh_seed);
            }
        }
        Vec::new()
    }

    fn show_questions(&mut self, assignment: AssignmentId, is_changing_student: bool) {
        self.page = Page::Questions {
            assignment,
            is_changing_student,
        };
    }

    fn show_marks(&mut self, assignment: AssignmentId, today: Date) {
        self.note_assignment(assignment, today);
        self.page = Page::Marks(assignment, None);
    }

    fn note_assignment(&mut self, assignment: AssignmentId, today: Date) {
        if self
            .saved
            .assignments
            .iter()
            .all(|&(id, _)| id != assignment)
        {
            self.saved.assignments.push((assignment, today));
        }
    }

    fn start(&mut self, name: String, seed: u32) {
        let work = HandIn {
            assignment: self.assignment(),
            seed,
            name,
            answers: Vec::new(),
            sentence: String::new(),
        };
        self.show_questions(work.assignment, false);
        self.saved.drafts.push(Draft {
            work,
            is_finished: false,
        });
        if self.saved.drafts.len() > MOST_DRAFTS {
            self.saved.drafts.remove(0);
        }
    }

    /// Work for another assignment goes into that one's table, so that nothing has to be pasted twice.
    fn receive(&mut self, hand_ins: Vec<HandIn>, today: Date) -> PasteReport {
        let mut report = PasteReport::default();
        for work in hand_ins {
            let is_new = !self.saved.received.contains(&work);
            if work.assignment != self.assignment() {
                if !report.for_other_assignments.contains(&work) {
                    report.for_other_assignments.push(work.clone());
                }
            } else if is_new {
                report.added += 1;
            } else {
                report.repeats.push(work.name.clone());
            }
            if is_new {
                self.note_assignment(work.assignment, today);
                Rc::make_mut(&mut self.saved.received).push(work);
            }
        }
        report
    }
}

/// Finished work stays as it is, so that a student has one link.
fn edit(draft: &mut Draft, action: Action) {
    let work = &mut draft.work;
    match action {
        _ if draft.is_finished => {}
        Action::Answer { question, choice }
            if question == work.answers.len() && question < QUESTIONS =>
        {
            work.answers.push(choice);
        }
        Action::StepBack => work.answers.truncate(work.answers.len().saturating_sub(1)),
        Action::Write(sentence) => work.sentence = sentence,
        Action::Finish => {
            work.sentence = plain_text(&work.sentence);
            draft.is_finished = work.is_whole();
        }
        _ => {}
    }
}
