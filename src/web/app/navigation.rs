//! A link opens a screen, and the screen on show says what the address bar should hold.

use super::environment::Environment;
use super::screen::Screen;
use super::state::App;
use crate::activity::Arrival;
use crate::formats::link::{Link, LinkError, Route};
use crate::formats::stored::Stored;
use crate::web::screens::Effect;
use std::rc::Rc;

impl App {
    /// Opening this link brings back what is on show.
    pub fn link(&self) -> Link {
        self.screen_link().with_appearance(self.settings.appearance)
    }

    pub(super) fn screen_link(&self) -> Link {
        match self.screen {
            Screen::Table => self.table.route().link(),
            Screen::Play => self.play.route().link(),
            Screen::Lesson => self.lesson.route().link(),
            Screen::Odds => self.odds.route().link(),
            Screen::Code => self.code.route().link(),
            Screen::Class => self.class.route().link(),
            Screen::Join => self.join.route.link(),
            Screen::Homework => self.homework.route().link(),
            Screen::Worksheet => self.worksheet.link(),
            Screen::Mat => self.mat.link(),
        }
    }

    /// The page calls this once, as it loads. `places` has each screen's link as the tab left it.
    pub fn arrive(
        &mut self,
        address: &str,
        arrival: Arrival,
        places: &Stored,
        environment: Environment,
    ) -> Vec<Effect> {
        if arrival == Arrival::Return {
            self.return_to_places(address, places, environment);
        }
        let mut effects = Vec::from_iter(self.show_address(address, arrival, environment));
        effects.extend(self.effects_of_changes());
        effects
    }

    fn return_to_places(&mut self, address: &str, places: &Stored, environment: Environment) {
        // The address is newer than the place of its own screen.
        let addressed = Link::parse(address).and_then(|link| Screen::of_link(&link));
        for screen in Screen::all().filter(|&screen| Ok(screen) != addressed) {
            if let Some(link) = places.get(screen.page()) {
                // A damaged place leaves its screen as on a new visit.
                let _ = self.show_link(link, Arrival::Return, environment);
            }
        }
        // None of those screens is on show, so nothing that they noted counts.
        self.screen = Screen::Table;
        self.load((*self.requested.saved).clone());
    }

    pub(super) fn open_link(
        &mut self,
        address: &str,
        arrival: Arrival,
        environment: Environment,
    ) -> Vec<Effect> {
        self.dialog = None;
        Rc::make_mut(&mut self.table).leave();
        Rc::make_mut(&mut self.code).leave();
        let remember_place = Effect::RememberPlace {
            page: self.screen.page(),
            link: self.screen_link(),
        };
        let mut effects = vec![remember_place, Effect::ScrollToTop];
        effects.extend(self.show_address(address, arrival, environment));
        effects
    }

    pub fn check_link(&self, address: &str, environment: Environment) -> Result<(), LinkError> {
        self.clone().show_link(address, Arrival::Link, environment)
    }

    /// An opened link has its history entry already, in which it is only tidied.
    fn show_address(
        &mut self,
        address: &str,
        arrival: Arrival,
        environment: Environment,
    ) -> Option<Effect> {
        self.link_error = self.show_link(address, arrival, environment).err();
        self.requested.link = self.link();
        self.link_error.is_none().then(|| Effect::WriteAddress {
            link: self.requested.link.clone(),
            is_new_entry: false,
        })
    }

    /// A damaged link changes nothing.
    fn show_link(
        &mut self,
        address: &str,
        arrival: Arrival,
        Environment { fresh_seed, today }: Environment,
    ) -> Result<(), LinkError> {
        let link = Link::parse(address)?;
        let screen = Screen::of_link(&link)?;
        let appearance = link.appearance()?;
        match screen {
            Screen::Table => {
                let route = link.route(fresh_seed)?;
                Rc::make_mut(&mut self.table).open(route, arrival, self.settings.own)
            }
            Screen::Play => {
                let route = link.route(fresh_seed)?;
                Rc::make_mut(&mut self.play).open(route, arrival, today, fresh_seed)
            }
            Screen::Lesson => Rc::make_mut(&mut self.lesson).open(link.route(fresh_seed)?),
            Screen::Odds => Rc::make_mut(&mut self.odds).open(link.route(fresh_seed)?),
            Screen::Code => Rc::make_mut(&mut self.code).open(link.route(fresh_seed)?),
            Screen::Class => Rc::make_mut(&mut self.class).open(link.route(fresh_seed)?, today),
            Screen::Join => Rc::make_mut(&mut self.join).open(link.route(fresh_seed)?),
            Screen::Homework => {
                let route = link.route(fresh_seed)?;
                Rc::make_mut(&mut self.homework).open(route, today, fresh_seed)
            }
            Screen::Worksheet => self.worksheet = link.route(fresh_seed)?,
            Screen::Mat => self.mat = link.route(fresh_seed)?,
        }
        self.screen = screen;
        self.settings.appearance = appearance;
        Ok(())
    }

    /// A damaged link stays in the address bar until the person moves on, or dismisses its error.
    pub(super) fn address_effect(&mut self, before: &Self) -> Option<Effect> {
        let link = self.link();
        let has_dismissed_error = before.link_error.is_some() && self.link_error.is_none();
        if link == self.requested.link && !has_dismissed_error {
            return None;
        }
        self.link_error = None;
        self.requested.link = link.clone();
        Some(Effect::WriteAddress {
            link,
            is_new_entry: self.needs_history_entry(before),
        })
    }

    fn needs_history_entry(&self, before: &Self) -> bool {
        match self.screen {
            Screen::Table => self.table.route().is_new_visit_after(&before.table.route()),
            Screen::Play => self.play.route().is_new_visit_after(&before.play.route()),
            Screen::Lesson => self
                .lesson
                .route()
                .is_new_visit_after(&before.lesson.route()),
            Screen::Class => self.class.route().is_new_visit_after(&before.class.route()),
            Screen::Homework => self
                .homework
                .route()
                .is_new_visit_after(&before.homework.route()),
            Screen::Odds | Screen::Code | Screen::Join => false,
            Screen::Worksheet | Screen::Mat => false,
        }
    }
}
