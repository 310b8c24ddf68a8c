//! A live class has the teacher's screen, the students' screen, and their connection to the server.

mod connection;
mod exchange;
mod form;
pub mod phone;
mod question;
pub mod teacher;
mod trouble;

pub use connection::Connection;
pub use form::OneFieldForm;
pub use question::QuestionView;
