//! The lesson's state: a page, and the learner's replies on it.

use super::chapters::CHAPTERS;
use super::script::{Ask, Reply, Script, Slide};
use crate::trick::formats::link::Bookmark;
use crate::web::playback::Control;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Learn {
    pub bookmark: Bookmark,
    pub slide: Slide,
    replies: Vec<Reply>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LearnAction {
    Control(Control),
    Reply(Reply),
    NewQuestions,
    Restart,
}

impl Learn {
    pub fn new(seed: u64) -> Self {
        Self::at(Bookmark { page: 0, seed }, Vec::new())
    }

    pub fn open(&mut self, bookmark: Bookmark) {
        *self = Self::at(bookmark, Vec::new());
    }

    pub fn apply(&mut self, action: LearnAction, fresh_seed: u64) {
        let Bookmark { page, seed } = self.bookmark;
        match (action, &self.slide.ask) {
            (LearnAction::NewQuestions, _) => self.open(Bookmark { page, seed: fresh_seed }),
            (LearnAction::Restart, _) => *self = Self::new(fresh_seed),
            (LearnAction::Control(control), ask) => match control {
                Control::Forward | Control::Toggle if *ask != Ask::Nothing => self.reply(Reply::Next),
                Control::Forward | Control::Toggle if !self.is_last_page() => {
                    self.open(Bookmark { page: page + 1, seed })
                }
                Control::Tick if self.is_playing() => self.reply(Reply::Next),
                Control::Back if !self.replies.is_empty() => self.go_back(),
                Control::Back if page > 0 => {
                    self.open(Bookmark { page: page - 1, seed });
                    self.finish_page();
                }
                Control::Seek(0) => self.open(self.bookmark),
                Control::Seek(_) => self.finish_page(),
                _ => {}
            },
            // A second click may arrive before the first one's slide is drawn.
            (LearnAction::Reply(reply), ask) => match (reply, ask) {
                (Reply::Choice(chosen), Ask::Choice(choices)) if chosen < choices.len() => self.reply(reply),
                (Reply::Flip(position), Ask::Flip) if !self.slide.frame.was_flipped(position) => self.reply(reply),
                (Reply::Card(_), Ask::Card) | (Reply::Swap(..), Ask::Swap) => self.reply(reply),
                _ => {}
            },
        }
    }

    pub fn is_playing(&self) -> bool {
        matches!(self.slide.ask, Ask::Watch(_))
    }

    pub fn is_last_page(&self) -> bool {
        self.bookmark.page + 1 == CHAPTERS.len()
    }

    pub fn is_at_start(&self) -> bool {
        self.bookmark.page == 0 && self.replies.is_empty()
    }

    fn at(bookmark: Bookmark, replies: Vec<Reply>) -> Self {
        Self { slide: Script::run(CHAPTERS[bookmark.page].script, bookmark.seed, &replies), bookmark, replies }
    }

    fn reply(&mut self, reply: Reply) {
        *self = Self::at(self.bookmark, [&self.replies[..], &[reply]].concat());
    }

    /// Passes over whatever plays by itself, which would only run forward again.
    fn go_back(&mut self) {
        while let Some((_, earlier)) = self.replies.split_last() {
            *self = Self::at(self.bookmark, earlier.to_vec());
            if !self.is_playing() {
                break;
            }
        }
    }

    fn finish_page(&mut self) {
        while self.slide.ask != Ask::Nothing {
            self.reply(Reply::Next);
        }
    }
}
