//! A student's browser keeps their answers, and a teacher's keeps all that has been handed in.

use super::token;
use crate::activity::homework::{AssignmentId, Draft, HandIn};
use crate::formats::date::read_date;
use crate::formats::stored::Stored;
use std::rc::Rc;
use time::Date;

const DRAFTS: &str = "homework.drafts";
const ASSIGNMENTS: &str = "homework.assignments";
const RECEIVED: &str = "homework.received";
pub const STORED_LISTS: [&str; 2] = [ASSIGNMENTS, RECEIVED];

/// In each list, the latest comes last.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SavedHomework {
    pub drafts: Vec<Draft>,
    /// Each assignment has the day on which this browser first showed its table.
    pub assignments: Vec<(AssignmentId, Date)>,
    pub received: Rc<Vec<HandIn>>,
}

impl Stored {
    pub fn homework(&self) -> SavedHomework {
        let assignment = |item: &str| {
            let (id, date) = item.split_once(':')?;
            Some((id.parse().ok()?, read_date(date)?))
        };
        let received = self
            .list(RECEIVED)
            .filter_map(|item| token::read(item).ok());
        SavedHomework {
            drafts: self.json(DRAFTS).unwrap_or_default(),
            assignments: self.list(ASSIGNMENTS).filter_map(assignment).collect(),
            received: Rc::new(received.collect()),
        }
    }

    pub fn set_homework(&mut self, homework: &SavedHomework) {
        self.set_json(DRAFTS, Some(&homework.drafts).filter(|own| !own.is_empty()));
        let assignments = homework.assignments.iter();
        self.set_list(
            ASSIGNMENTS,
            assignments
                .map(|(id, date)| format!("{id}:{date}"))
                .collect(),
        );
        self.set_list(
            RECEIVED,
            homework.received.iter().map(token::write).collect(),
        );
    }
}
