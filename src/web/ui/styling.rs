//! The styling decides the style sheet's colours, so a canvas repaints when it changes.

use yew::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Styling {
    pub theme: &'static str,
    pub is_presenting: bool,
    pub has_forced_colours: bool,
}

#[hook]
pub fn use_styling() -> Styling {
    use_context().expect("the app provides the styling")
}
