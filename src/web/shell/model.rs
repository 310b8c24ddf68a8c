//! The whole page's state: the screens, and what surrounds them.

use super::page::Page;
use super::preferences::{Preference, Preferences};
use crate::trick::formats::input::{Notation, Reading};
use crate::trick::formats::link::{Link, LinkError, Look, Printout, Route};
use crate::trick::{FULL_PACK, Frame};
use crate::web::code::{Code, CodeAction};
use crate::web::learn::{Learn, LearnAction};
use crate::web::odds::{Odds, OddsAction};
use crate::web::play::{Play, PlayAction, Records};
use crate::web::playback::Control;
use crate::web::saved::Saved;
use crate::web::table::{Table, TableAction};
use std::rc::Rc;
use yew::Reducible;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct App {
    pub page: Page,
    pub table: Table,
    pub play: Play,
    pub learn: Learn,
    pub odds: Odds,
    pub code: Code,
    pub preferences: Preferences,
    /// What is wrong with the link in the address bar. It stays there, to be mended.
    pub damage: Option<LinkError>,
    /// Counts the links opened, which come with a history entry of their own.
    pub links_opened: u32,
    /// What the last link asked for. The Table keeps its own rings.
    pub look: Look,
}

#[derive(Clone, Debug)]
pub enum Action {
    Open(String),
    DismissDamage,
    Pause,
    /// Goes to whichever screen is on show.
    Control(Control),
    Table(TableAction),
    Play(PlayAction),
    Odds(OddsAction),
    Learn(LearnAction),
    Code(CodeAction),
    Print(Printout),
    Prefer(Preference),
    Present(bool),
    /// Forgets the results and the preferences.
    Reset,
}

impl App {
    pub fn new(address: &str, saved: &Saved, fresh_seed: u64) -> Self {
        let preferences = Preferences::read(saved);
        let table = if preferences.is_first_visit() {
            Table::new(Table::opening_game(), false).into_opening()
        } else {
            Table::new(Table::usual_game(fresh_seed), preferences.rings.unwrap_or(true))
        };
        let mut play = Play::default();
        play.records = Records::read(saved);
        if let Some(Ok(Link { route: Route::Play(attempt), .. })) =
            saved.get("attempt").map(|link| Link::parse(link, 0))
        {
            play.open(attempt);
        }
        let mut app = Self {
            page: Page::Table,
            play,
            code: Code::read(saved),
            learn: Learn::new(fresh_seed),
            odds: Odds::new(fresh_seed),
            table,
            preferences,
            damage: None,
            links_opened: 0,
            look: Look::default(),
        };
        app.open(address, fresh_seed);
        app
    }

    /// `fresh_seed` decides whatever the action leaves to chance, which keeps this a pure function.
    pub fn apply(&mut self, action: Action, fresh_seed: u64) {
        match action {
            Action::Open(address) => self.open(&address, fresh_seed),
            Action::Pause => self.table.playback.pause(),
            Action::DismissDamage => self.damage = None,
            Action::Control(control) => match self.page {
                Page::Table => self.apply(Action::Table(TableAction::Control(control)), fresh_seed),
                Page::Play => self.apply(Action::Play(PlayAction::Control(control)), fresh_seed),
                Page::Learn => self.apply(Action::Learn(LearnAction::Control(control)), fresh_seed),
                Page::Odds | Page::Code | Page::Print(_) => {}
            },
            Action::Learn(action) => {
                self.learn.apply(action, fresh_seed);
                self.damage = None;
            }
            Action::Play(action) => {
                self.play.apply(action);
                self.damage = None;
            }
            Action::Odds(action) => {
                // A running experiment is not the person moving on from a damaged link.
                self.damage.take_if(|_| !matches!(action, OddsAction::Progress(_)));
                self.odds.apply(action, fresh_seed);
            }
            Action::Reset => (self.preferences, self.play.records) = Default::default(),
            Action::Table(action) => self.apply_to_table(action, fresh_seed),
            Action::Code(action) => self.code.apply(action),
            Action::Print(printout) => self.page = Page::Print(printout),
            Action::Prefer(preference) => self.preferences.set(preference, &mut self.look),
            Action::Present(presenting) => self.look.presenting = presenting,
        }
    }

    /// The link to what is on show.
    pub fn link(&self) -> Link {
        let route = match self.page {
            Page::Table => self.table.route(),
            Page::Play => self.play.route(),
            Page::Learn => Route::Learn(Some(self.learn.bookmark)),
            Page::Odds => Route::Odds(Some(self.odds.plan.clone())),
            Page::Code => Route::Code,
            Page::Print(printout) => Route::Print(printout),
        };
        Link { route, look: Look { rings: (self.page == Page::Table).then_some(self.table.rings), ..self.look } }
    }

    pub fn preferences_in_effect(&self) -> Preferences {
        self.preferences.under(self.look)
    }

    /// Whether there is a game on show for the keys to step through. Elsewhere they scroll, as usual.
    pub fn has_playback(&self) -> bool {
        match self.page {
            Page::Table | Page::Learn => true,
            Page::Play => self.play.on_show().is_some_and(|session| !session.attempt.is_closed()),
            Page::Odds | Page::Code | Page::Print(_) => false,
        }
    }

    pub fn frame(&self) -> Option<Frame> {
        match self.page {
            Page::Table => Some(self.table.frame()),
            Page::Play => self.play.on_show().filter(|_| self.has_playback()).map(|session| session.frame()),
            Page::Learn => Some(self.learn.slide.frame.as_ref().clone()),
            Page::Odds | Page::Code | Page::Print(_) => None,
        }
    }

    /// Whether cards can go by name here. A deck larger than a pack has no faces, and the lesson is about numbers.
    pub fn allows_faces(&self) -> bool {
        match self.page {
            Page::Table => self.table.setup().rules().cards() <= FULL_PACK,
            page => page == Page::Play,
        }
    }

    pub fn saved(&self) -> Saved {
        let mut saved = Saved::default();
        self.preferences.write(&mut saved);
        self.code.write(&mut saved);
        self.play.records.write(&mut saved);
        let attempt = self.play.unfinished().map(|attempt| Link::from(Route::Play(Some(attempt.clone()))).fragment());
        saved.set("attempt", attempt.as_deref());
        saved
    }

    fn apply_to_table(&mut self, action: TableAction, fresh_seed: u64) {
        let (was_opening, had_rings) = (self.table.is_opening, self.table.rings);
        // Whoever types in a real pack wants to see the same cards. Part of one would get the wrong faces.
        if let TableAction::LoadReading(reading @ Reading { notation: Notation::Names(_), .. }) = &action {
            self.preferences.faces = reading.is_full_pack();
        }
        self.table.apply(action, fresh_seed);
        self.damage = None;
        self.preferences.introduced |= was_opening && (!self.table.is_opening || self.table.playback.is_at_end());
        if self.table.rings != had_rings {
            self.preferences.rings = Some(self.table.rings);
        }
    }

    fn open(&mut self, address: &str, fresh_seed: u64) {
        self.links_opened += 1;
        self.table.playback.pause();
        // Coming back must not start it again: code runs only at a click.
        self.code.apply(CodeAction::Stop);
        let link = Link::parse(address, fresh_seed);
        self.damage = link.as_ref().err().cloned();
        let Ok(Link { route, look }) = link else { return };
        (self.page, self.look) = (Page::of(&route), Look { rings: None, ..look });
        let rings = look.rings.or(self.preferences.rings).unwrap_or(true);
        match route {
            Route::Odds(plan) => self.odds.plan = plan.unwrap_or_else(|| self.odds.plan.clone()),
            Route::Play(attempt) => self.play.open(attempt),
            Route::Learn(Some(bookmark)) => self.learn.open(bookmark),
            Route::Learn(None) | Route::Code | Route::Print(_) => {}
            Route::Class { moment, is_named } => self.table = Table::new(moment, rings).into_class(is_named),
            Route::Table(None) => self.table.rings = look.rings.unwrap_or(self.table.rings),
            Route::Table(Some(moment)) => {
                // The performance is a link like any other, so a reload carries on with it and a teacher can repeat it.
                self.table = Table::new(moment, rings).into_opening();
            }
        }
    }
}

impl Reducible for App {
    type Action = (Action, u64);

    fn reduce(mut self: Rc<Self>, (action, fresh_seed): Self::Action) -> Rc<Self> {
        Rc::make_mut(&mut self).apply(action, fresh_seed);
        self
    }
}
