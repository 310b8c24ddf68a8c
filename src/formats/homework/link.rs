use super::token;
use crate::activity::homework::{AssignmentId, HandIn};
use crate::formats::link::{LinkError, Query, Route};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum HomeworkRoute {
    /// A student does the assignment here.
    Questions(AssignmentId),
    /// The teacher sets and marks it here. Without an id, the latest one opens.
    Marks(Option<AssignmentId>),
    HandIn(HandIn),
}

impl Route for HomeworkRoute {
    const PAGE: &'static str = "homework";

    fn read(query: &Query, _: u64) -> Result<Self, LinkError> {
        if let Some(work) = query.text("work")? {
            let work = token::read(&token::without_wrapping(work));
            return work.map(Self::HandIn).map_err(LinkError::NotAHandIn);
        }
        let any_id = || 0..=AssignmentId::MAX;
        Ok(match query.number("set", any_id())? {
            Some(assignment) => Self::Questions(assignment),
            None => Self::Marks(query.number("marks", any_id())?),
        })
    }

    fn write(&self, query: &mut Query) {
        match self {
            Self::Questions(assignment) => query.add("set", assignment),
            Self::Marks(assignment) => query.add_some("marks", *assignment),
            Self::HandIn(work) => query.add("work", token::write(work)),
        }
    }

    fn is_new_visit_after(&self, earlier: &Self) -> bool {
        self != earlier
    }
}
