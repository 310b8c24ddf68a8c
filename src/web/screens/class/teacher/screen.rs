//! The teacher's screen as the app sees it.

use super::model::{Action, ClassScreen, Live, Mode};
use super::view::ClassView;
use crate::activity::class::Rehearsal;
use crate::activity::{Arrival, Control};
use crate::formats::link::{ClassRoute, JoinRoute, Route};
use crate::formats::stored::Stored;
use crate::text::{Message, message};
use crate::web::screens::{CardStyle, Context, Screen, Share};

impl Screen for ClassScreen {
    type Route = ClassRoute;
    type Action = Action;
    type View = ClassView;

    const HAS_TAB: bool = false;

    fn title() -> Message {
        message!("class-title")
    }

    fn restore(stored: &Stored, _: u64) -> Self {
        Self {
            desk: stored.teachers_desk(),
            ..Self::default()
        }
    }

    fn follow(&mut self, stored: &Stored) {
        self.desk = stored.teachers_desk();
    }

    fn open(&mut self, route: ClassRoute, _: Arrival, _: &mut Context) {
        let is_on_show = match &route {
            ClassRoute::Live { room: None, .. } => false,
            // Its connection goes on, and won't say again what it has said.
            ClassRoute::Live { room, key } if *key == self.desk.key => {
                self.route() == ClassRoute::room(room.clone())
            }
            route => *route == self.route(),
        };
        if is_on_show {
            return;
        }
        self.mode = match route {
            ClassRoute::Guide => Mode::Guide,
            ClassRoute::Live { room, key } => Mode::Live(Live {
                room,
                offered_key: key,
                ..Live::default()
            }),
            ClassRoute::Rehearsal {
                seed,
                students,
                part,
            } => Mode::Rehearsal(Rehearsal::new(seed, students, part).into()),
        };
    }

    fn route(&self) -> ClassRoute {
        match &self.mode {
            Mode::Guide => ClassRoute::Guide,
            Mode::Live(live) => ClassRoute::Live {
                room: live.room.clone(),
                key: live.offered_key.clone(),
            },
            Mode::Rehearsal(rehearsal) => ClassRoute::Rehearsal {
                seed: rehearsal.seed(),
                students: rehearsal.students(),
                part: rehearsal.part(),
            },
        }
    }

    fn apply(&mut self, action: Action, _: &mut Context) {
        self.update(action);
    }

    fn action_for_key(&self, control: Control) -> Option<Action> {
        (self.mode != Mode::Guide).then_some(Action::Control(control))
    }

    fn store(&self, stored: &mut Stored) {
        stored.set_teachers_desk(&self.desk);
    }

    /// Never the teacher's own link.
    fn shares(&self) -> Vec<Share> {
        let Mode::Live(live) = &self.mode else {
            return vec![Share::page(self.route().link())];
        };
        let join = JoinRoute {
            room: live.room.clone(),
            pass: live
                .join_info
                .as_ref()
                .map(|join_info| join_info.pass.clone()),
        };
        vec![Share::new(
            message!("join-title"),
            message!("share-join-why"),
            join.link(),
        )]
    }

    /// A class has to agree on what a card is called.
    fn card_style(&self) -> CardStyle {
        CardStyle::NumbersFromZero
    }
}
