//! How a student's phone plugs into the page.

use super::model::{Action, JoinScreen, Place};
use super::view::JoinView;
use crate::activity::Arrival;
use crate::formats::class::ClientMessage;
use crate::formats::link::JoinRoute;
use crate::formats::stored::Stored;
use crate::text::{Message, message};
use crate::web::screens::class::line::Line;
use crate::web::screens::{CardStyle, Context, Screen};

impl Screen for JoinScreen {
    type Route = JoinRoute;
    type Action = Action;
    type View = JoinView;

    const HAS_TAB: bool = false;

    fn title() -> Message {
        message!("join-title")
    }

    fn restore(stored: &Stored, _: u64) -> Self {
        Self {
            seats: stored.seats(),
            ..Self::default()
        }
    }

    fn follow(&mut self, stored: &Stored) {
        self.seats = stored.seats();
    }

    fn open(&mut self, route: JoinRoute, _: Arrival, _: &mut Context) {
        // The same link keeps its connection, which won't say again what it has said.
        if route != self.route {
            self.route = route;
            self.line = Line::default();
            self.place = None;
        }
    }

    fn route(&self) -> JoinRoute {
        self.route.clone()
    }

    fn apply(&mut self, action: Action, _: &mut Context) {
        match action {
            Action::Enter(room) => self.route.room = Some(room),
            Action::OfferSeat(seat) => self.take_seat(seat),
            Action::Join(name) => self.line.send(ClientMessage::Join(name)),
            Action::Act(act) => {
                if let Some(Place::Seated(view)) = &self.place {
                    self.line.send(ClientMessage::Act(view.round, act));
                }
            }
            Action::Line(event) => self.hear(event),
        }
    }

    fn store(&self, stored: &mut Stored) {
        stored.set_seats(&self.seats);
    }

    /// A class has to agree on what a card is called.
    fn card_style(&self) -> CardStyle {
        CardStyle::NumbersFromZero
    }
}
