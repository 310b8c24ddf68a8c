//! Every game in Play's menu is a link.

mod calendar;
mod daily;
mod opponents;
mod practice;
mod view;

pub use view::Menu;
