//! The Odds as the app sees them.

use super::OddsScreen;
use super::model::Action;
use super::view::OddsView;
use crate::activity::Arrival;
use crate::formats::link::{OddsRoute, Route};
use crate::formats::stored::Stored;
use crate::text::{Message, message};
use crate::web::screens::{Context, Screen, Share};

impl Screen for OddsScreen {
    type Route = OddsRoute;
    type Action = Action;
    type View = OddsView;

    fn title() -> Message {
        message!("tab-odds")
    }

    fn restore(_: &Stored, fresh_seed: u64) -> Self {
        Self::new(fresh_seed)
    }

    fn open(&mut self, OddsRoute(plan): OddsRoute, _: Arrival, _: &mut Context) {
        if let Some(plan) = plan {
            self.plan = plan;
        }
    }

    fn route(&self) -> OddsRoute {
        OddsRoute(Some(self.plan.clone()))
    }

    fn apply(&mut self, action: Action, context: &mut Context) {
        self.update(action, context.fresh_seed);
    }

    fn shares(&self) -> Vec<Share> {
        let link = self.route().link();
        vec![Share::new(
            message!("share-settings"),
            message!("share-settings-why"),
            link,
        )]
    }
}
