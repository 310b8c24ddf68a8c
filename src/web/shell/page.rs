//! The pages, and the tabs that lead to them.

use crate::text::{Message, message};
use crate::trick::formats::link::{Printout, Route};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Table,
    Play,
    Learn,
    Odds,
    Code,
    Print(Printout),
}

impl Page {
    /// Each opens its screen as it was left.
    pub const TABS: [Route; 5] =
        [Route::Table(None), Route::Play(None), Route::Learn(None), Route::Odds(None), Route::Code];

    pub fn of(route: &Route) -> Self {
        match *route {
            Route::Table(_) | Route::Class { .. } => Self::Table,
            Route::Play(_) => Self::Play,
            Route::Learn(_) => Self::Learn,
            Route::Odds(_) => Self::Odds,
            Route::Code => Self::Code,
            Route::Print(printout) => Self::Print(printout),
        }
    }

    pub fn name(self) -> Message {
        match self {
            Self::Table => message!("tab-table"),
            Self::Play => message!("tab-play"),
            Self::Learn => message!("tab-learn"),
            Self::Odds => message!("tab-odds"),
            Self::Code => message!("tab-code"),
            Self::Print(Printout::Worksheet { .. }) => message!("worksheet"),
            Self::Print(Printout::Mat { .. }) => message!("mat"),
        }
    }
}
