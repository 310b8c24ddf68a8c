//! Which links there are to share, and whether anyone else could open them.

use super::model::App;
use super::page::Page;
use crate::trick::Viewer;
use crate::trick::challenge::Attempt;
use crate::trick::formats::link::{Link, Look, Route};
use std::rc::Rc;

/// What a link for other people holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Share {
    Moment,
    Class,
    Slide,
    Challenge,
    Settings,
    Page,
}

impl App {
    /// The likeliest first. There is always at least one.
    pub fn links_to_share(&self) -> Vec<(Share, Link)> {
        let Link { route, mut look } = self.link();
        // A class has to agree on what a card is called.
        look.from_one = self.preferences_in_effect().from_one.then_some(true);
        let here = |share| (share, Link { route: route.clone(), look });
        let pseudocode = self.preferences_in_effect().pseudocode.then_some(true);
        let slide = (Share::Slide, Link { route: route.clone(), look: Look { presenting: true, pseudocode, ..look } });
        match (self.page, self.play.on_show()) {
            (Page::Table, _) => {
                let look = Look { rings: Some(false), pseudocode: None, ..look };
                vec![here(Share::Moment), (Share::Class, Link { route: self.table.class_route(), look }), slide]
            }
            (Page::Play, Some(session)) => {
                let unplayed = Attempt::new(session.attempt.level(), session.attempt.seed());
                vec![
                    (Share::Challenge, Link { route: Route::Play(Some(Rc::new(unplayed))), look }),
                    here(Share::Moment),
                ]
            }
            (Page::Learn, _) => vec![here(Share::Page), slide],
            (Page::Odds, _) => vec![here(Share::Settings)],
            (Page::Play | Page::Code | Page::Print(_), _) => vec![here(Share::Page)],
        }
    }

    /// Whether the link spells out cards that a hunter must not see on the page.
    pub fn link_is_secret(&self) -> bool {
        self.page == Page::Table && self.table.setup().seed().is_none() && self.table.frame().viewer == Viewer::Hunter
    }
}

/// Where links start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Base<'a> {
    Public(&'a str),
    /// Only this device can open it. A file's is empty, since its path is nobody else's business.
    Local(&'a str),
}

impl<'a> Base<'a> {
    /// `own` is the address bar's.
    pub fn new(public: Option<&'a str>, own: &'a str) -> Self {
        let address = public.filter(|address| !address.is_empty()).unwrap_or(own);
        let Some(("http" | "https", rest)) = address.split_once("://") else { return Self::Local("") };
        let host = rest.split(['/', ':', '#', '?']).next().unwrap_or("").trim_end_matches('.');
        let is_loopback = host.starts_with("127.") || host == "0.0.0.0" || rest.starts_with("[::1]");
        if is_loopback || host.rsplit('.').next() == Some("localhost") {
            Self::Local(address)
        } else {
            Self::Public(address)
        }
    }
}
