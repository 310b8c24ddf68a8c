//! The page has these screens. The compiler asks for a new one wherever it has to be handled.

use crate::formats::class::{ClassRoute, JoinRoute};
use crate::formats::code::CodeRoute;
use crate::formats::homework::HomeworkRoute;
use crate::formats::lesson::LessonRoute;
use crate::formats::link::{Link, LinkError, Route};
use crate::formats::odds::OddsRoute;
use crate::formats::play::PlayRoute;
use crate::formats::printout::{MatRoute, WorksheetRoute};
use crate::formats::table::TableRoute;
use crate::text::{Message, message};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Table,
    Play,
    Lesson,
    Odds,
    Code,
    Class,
    Join,
    Homework,
    Worksheet,
    Mat,
}

impl Screen {
    pub const TABS: [Self; 5] = [
        Self::Table,
        Self::Play,
        Self::Lesson,
        Self::Odds,
        Self::Code,
    ];
    const WITHOUT_TABS: [Self; 5] = [
        Self::Class,
        Self::Join,
        Self::Homework,
        Self::Worksheet,
        Self::Mat,
    ];

    pub fn all() -> impl Iterator<Item = Self> {
        Self::TABS.into_iter().chain(Self::WITHOUT_TABS)
    }

    pub fn of_link(link: &Link) -> Result<Self, LinkError> {
        let screen = Self::all().find(|screen| link.is_to_page(screen.page()));
        screen.ok_or_else(|| link.unknown_page())
    }

    pub fn page(self) -> &'static str {
        match self {
            Self::Table => TableRoute::PAGE,
            Self::Play => PlayRoute::PAGE,
            Self::Lesson => LessonRoute::PAGE,
            Self::Odds => OddsRoute::PAGE,
            Self::Code => CodeRoute::PAGE,
            Self::Class => ClassRoute::PAGE,
            Self::Join => JoinRoute::PAGE,
            Self::Homework => HomeworkRoute::PAGE,
            Self::Worksheet => WorksheetRoute::PAGE,
            Self::Mat => MatRoute::PAGE,
        }
    }

    pub fn title(self) -> Message {
        match self {
            Self::Table => message!("tab-table"),
            Self::Play => message!("tab-play"),
            Self::Lesson => message!("tab-learn"),
            Self::Odds => message!("tab-odds"),
            Self::Code => message!("tab-code"),
            Self::Class => message!("class-title"),
            Self::Join => message!("join-title"),
            Self::Homework => message!("homework"),
            Self::Worksheet => message!("worksheet"),
            Self::Mat => message!("mat"),
        }
    }
}
