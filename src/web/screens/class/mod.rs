//! A live class has the teacher's screen, the students' screen, and their connection to the server.

mod connection;
mod exchange;
pub mod phone;
pub mod teacher;
mod trouble;

pub use connection::Connection;
