//! Links need the names of the lesson's pages. The pages' scripts stay with the screen.

use crate::trick::{Card, Position};

/// The pages are in order. Links go by name, so that a page can be added anywhere.
pub const PAGES: &[&str] = &[
    "guess",
    "arrows",
    "rings",
    "long",
    "cut",
    "count",
    "rule",
    "pack",
    "prisoners",
    "fewer",
    "chance",
    "practice",
    "signal",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LessonLocation {
    /// The page is an index into [`PAGES`].
    pub page: usize,
    /// The seed decides the practice questions and the prisoners' shuffles.
    pub seed: u64,
}

impl LessonLocation {
    pub fn at_page(self, page: usize) -> Self {
        Self { page, ..self }
    }

    pub fn at_practice(self) -> Self {
        let page = PAGES.iter().position(|&name| name == "practice");
        self.at_page(page.expect("the lesson has a page of practice"))
    }

    pub fn is_seeded(self) -> bool {
        matches!(PAGES[self.page], "practice" | "prisoners")
    }

    pub fn is_at_practice(self) -> bool {
        self == self.at_practice()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    /// A clicker can only send this reply. To a question, it means "show me".
    Next,
    Choice(usize),
    Flip(Position),
    Card(Card),
    Swap(Position, Position),
}
