//! The projector calls each student by these names, and by no other while names are hidden.

use crate::activity::class::{ProjectorView, StudentId};
use crate::text::class::{short_label, student_label};
use crate::web::ui::{Words, say};
use std::rc::Rc;
use yew::AttrValue;

#[derive(Clone, PartialEq)]
pub struct Names {
    pub words: Words,
    pub view: Rc<ProjectorView>,
    pub are_simulated: bool,
}

impl Names {
    pub fn of(&self, id: StudentId) -> AttrValue {
        match self.real_name(id) {
            Some(name) => name.to_owned().into(),
            None => self.words.say(student_label(id, self.view.is_by_hands)),
        }
    }

    /// A hunter with no id is the solver.
    pub fn of_hunter(&self, id: Option<StudentId>) -> AttrValue {
        id.map_or_else(|| say!(self.words, "class-solver"), |id| self.of(id))
    }

    /// A bead has room only for a short name, or for a short label.
    pub fn on_bead(&self, id: Option<StudentId>) -> String {
        match id {
            Some(id) if self.real_name(id).is_none() => short_label(id, self.view.is_by_hands),
            _ => self.of_hunter(id).to_string(),
        }
    }

    /// The teacher's own view has the name beside the label that the projector shows.
    pub fn for_teacher(&self, id: StudentId) -> AttrValue {
        match self.view.roster.get(id) {
            Some(student)
                if self.view.hides_names && !self.view.is_by_hands && !self.are_simulated =>
            {
                format!("{} · {}", self.of(id), student.name).into()
            }
            _ => self.of(id),
        }
    }

    fn real_name(&self, id: StudentId) -> Option<&str> {
        let is_shown = !self.view.hides_names && !self.are_simulated;
        Some(&self.view.roster.get(id).filter(|_| is_shown)?.name)
    }
}
