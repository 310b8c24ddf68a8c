//! The projector calls each student by these names.

use crate::activity::class::{ListedStudent, ProjectorView, StudentId};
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
    pub fn of(&self, student: &ListedStudent) -> AttrValue {
        let number = student.id + 1;
        if self.view.hides_names {
            say!(self.words, "class-student", number)
        } else if self.are_simulated {
            say!(self.words, "class-simulated", number)
        } else {
            student.name.clone().into()
        }
    }

    /// A swap with no student is the solver's.
    pub fn of_walker(&self, id: Option<StudentId>) -> AttrValue {
        match self.find(id) {
            Some(student) => self.of(student),
            None => say!(self.words, "class-solver"),
        }
    }

    /// A bead has room only for initials.
    pub fn initials(&self, id: Option<StudentId>) -> String {
        if self.view.hides_names || self.are_simulated {
            return String::new();
        }
        let student = self.find(id);
        let letters = student.into_iter().flat_map(|student| student.name.chars());
        letters
            .filter(|sign| sign.is_alphabetic())
            .take(2)
            .collect()
    }

    fn find(&self, id: Option<StudentId>) -> Option<&ListedStudent> {
        let students = &self.view.students;
        let index = students.binary_search_by_key(&id?, |student| student.id);
        Some(&students[index.ok()?])
    }
}
