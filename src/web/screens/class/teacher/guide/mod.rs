//! The guide starts a class in the best way that this copy of the page offers. It lists the
//! teacher's classes, and has two plans for 45 minutes.

mod class_list;
mod plans;
mod sign_out_dialog;
mod start;
mod view;

pub use view::Guide;
