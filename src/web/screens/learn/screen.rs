//! The lesson as the app sees it.

use super::LearnScreen;
use super::model::Action;
use super::view::LearnView;
use crate::activity::lesson::LessonLocation;
use crate::activity::{Arrival, Control};
use crate::formats::link::{LessonRoute, Route};
use crate::formats::stored::Stored;
use crate::text::{Message, message};
use crate::web::board::Picture;
use crate::web::screens::{Context, Screen, Share};

impl Screen for LearnScreen {
    type Route = LessonRoute;
    type Action = Action;
    type View = LearnView;

    fn title() -> Message {
        message!("tab-learn")
    }

    fn restore(_: &Stored, seed: u64) -> Self {
        Self::at(LessonLocation { page: 0, seed })
    }

    fn open(&mut self, route: LessonRoute, _: Arrival, _: &mut Context) {
        if let Some(location) = route.location {
            *self = Self::after(location, route.replies);
        }
    }

    fn route(&self) -> LessonRoute {
        LessonRoute {
            location: Some(self.location),
            replies: self.replies.clone(),
        }
    }

    fn apply(&mut self, action: Action, context: &mut Context) {
        self.update(action, context.fresh_seed);
    }

    fn action_for_key(&self, control: Control) -> Option<Action> {
        Some(Action::Control(control))
    }

    fn shares(&self) -> Vec<Share> {
        let link = LessonRoute::to(self.location).link();
        vec![Share::page(link.clone()), Share::slide(link)]
    }

    fn picture(&self) -> Option<Picture> {
        let shows_board = self.slide.display.figure.is_none();
        shows_board.then(|| Picture {
            frame: self.slide.frame.clone(),
            guides: self.slide.display.guides.clone(),
        })
    }
}
