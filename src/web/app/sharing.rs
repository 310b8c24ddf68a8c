//! The screen on show can be shared as a link, a picture or an animation, with its cards' names.

use super::screen::Screen;
use super::state::App;
use crate::formats::link::{Appearance, Link};
use crate::trick::{FULL_PACK, Frame, Pack};
use crate::web::board::Picture;
use crate::web::screens::{Share, ShareKind};

/// A screen decides what its cards may be called.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CardStyle {
    /// Programs count from zero, and a class has to agree, whatever the person prefers.
    NumbersFromZero,
    /// A register counts from one, and each student hunts their own number in it.
    NumbersFromOne,
    Numbers,
    NumbersOrFaces,
}

impl App {
    pub fn card_style(&self) -> CardStyle {
        match self.screen {
            Screen::Table if self.table.table.setup().rules().cards() > FULL_PACK => {
                CardStyle::Numbers
            }
            Screen::Table | Screen::Play => CardStyle::NumbersOrFaces,
            Screen::Class if self.class.is_by_hands() => CardStyle::NumbersFromOne,
            Screen::Join if self.join.hands.is_some() => CardStyle::NumbersFromOne,
            Screen::Homework => CardStyle::NumbersFromOne,
            Screen::Code | Screen::Class | Screen::Join => CardStyle::NumbersFromZero,
            Screen::Lesson | Screen::Odds | Screen::Worksheet | Screen::Mat => CardStyle::Numbers,
        }
    }

    /// Only the Table can have part of a pack.
    pub fn pack(&self) -> Pack {
        match self.table.table.pack() {
            Some(pack) if self.screen == Screen::Table => pack,
            _ => Pack::FULL,
        }
    }

    /// The likeliest link comes first, and each has the appearance that suits it.
    pub fn shares(&self) -> Vec<Share> {
        let shares = match self.screen {
            Screen::Table => self.table.shares(),
            Screen::Play => self.play.shares(),
            Screen::Lesson => self.lesson.shares(),
            Screen::Odds => self.odds.shares(),
            Screen::Class => self.class.shares(),
            Screen::Homework => self.homework.shares(),
            Screen::Code | Screen::Join | Screen::Worksheet | Screen::Mat => {
                vec![Share::page(self.screen_link())]
            }
        };
        let with_appearance = |share: Share| Share {
            link: share
                .link
                .with_appearance(self.appearance_to_share(share.kind)),
            ..share
        };
        shares.into_iter().map(with_appearance).collect()
    }

    pub fn picture(&self) -> Option<Picture> {
        match self.screen {
            Screen::Table => Some(Picture::of(self.table.table.frame())),
            Screen::Play => self.play.frame().map(Picture::of),
            Screen::Lesson => self.lesson.picture(),
            Screen::Odds | Screen::Code | Screen::Class | Screen::Join => None,
            Screen::Homework | Screen::Worksheet | Screen::Mat => None,
        }
    }

    pub fn frames_to_save(&self) -> Vec<Frame> {
        match self.screen {
            Screen::Table => self.table.frames_to_save(),
            Screen::Code => self.code.frames_to_save(),
            Screen::Play | Screen::Lesson | Screen::Odds | Screen::Class => Vec::new(),
            Screen::Join | Screen::Homework | Screen::Worksheet | Screen::Mat => Vec::new(),
        }
    }

    /// This link looks as the page does here, whatever the person who opens it prefers.
    pub fn link_with_settings(&self) -> Link {
        let preferences = self.settings.in_effect();
        self.screen_link().with_appearance(Appearance {
            language: preferences.language,
            theme: preferences.theme,
            shows_pseudocode: preferences.shows_pseudocode.then_some(true),
            ..self.appearance_to_share(ShareKind::AsShown)
        })
    }

    fn appearance_to_share(&self, kind: ShareKind) -> Appearance {
        let preferences = self.settings.in_effect();
        // A class has to agree on what a card is called.
        let style = self.card_style();
        let appearance = Appearance {
            counts_from_one: matches!(style, CardStyle::Numbers | CardStyle::NumbersOrFaces)
                .then_some(preferences.counts_from_one),
            shows_faces: (style == CardStyle::NumbersOrFaces).then_some(preferences.shows_faces),
            ..self.settings.appearance
        };
        match kind {
            ShareKind::AsShown => appearance,
            ShareKind::Slide => Appearance {
                is_presenting: true,
                shows_pseudocode: preferences.shows_pseudocode.then_some(true),
                ..appearance
            },
            ShareKind::Unexplained => Appearance {
                shows_pseudocode: None,
                ..appearance
            },
        }
    }
}
