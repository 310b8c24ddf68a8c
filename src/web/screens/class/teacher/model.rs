//! The teacher's commands go to a room on the server, or to one in the page.

use super::server_link::{ServerLink, download};
use crate::activity::Control;
use crate::activity::class::{
    ClassRecord, LocalClass, ProjectorView, Room, RoomEvent, SlideId, TeacherCommand,
};
use crate::formats::class::{
    ClassRoute, ClassWindow, ClientMessage, Destination, Hello, JoinRoute, TeacherAccess,
    results_csv,
};
use crate::formats::homework::HomeworkRoute;
use crate::formats::link::{Appearance, Route};
use crate::text::message;
use crate::web::screens::class::exchange::ConnectionEvent;
use crate::web::screens::{Effect, Share};
use std::rc::Rc;
use time::Date;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ClassScreen {
    pub mode: Mode,
    pub window: ClassWindow,
    pub access: TeacherAccess,
    /// The browser keeps its latest rehearsal and show of hands, which is how two windows agree.
    pub rehearsal: Option<Rc<ClassRecord>>,
    pub hands: Option<Rc<ClassRecord>>,
    /// This slide has been on show for too long for a press to be the clicker's bounce.
    settled_slide: Option<SlideId>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mode {
    Guide(ServerLink),
    Live(ServerLink),
    Local(LocalClass),
}

impl Default for Mode {
    fn default() -> Self {
        Self::Guide(ServerLink::default())
    }
}

#[derive(Clone)]
pub enum Action {
    Control(Control),
    Settle(SlideId),
    Command(TeacherCommand),
    /// The event is for a room in the page.
    Apply(RoomEvent),
    /// The request is for the server.
    Ask(ClientMessage),
    StartClass {
        name: String,
    },
    PickAddress(String),
    SignOut,
    OpenResults,
    Hear(ConnectionEvent),
}

impl ClassScreen {
    pub fn route(&self) -> ClassRoute {
        self.route_to(self.window)
    }

    fn route_to(&self, window: ClassWindow) -> ClassRoute {
        match &self.mode {
            Mode::Guide(link) => ClassRoute::Guide {
                staff_key: link.offered_key.clone(),
            },
            Mode::Live(link) => ClassRoute::Live {
                room: link.code().cloned(),
                key: link.offered_key.clone(),
                window,
            },
            Mode::Local(class) => ClassRoute::Local {
                plan: class.plan(),
                part: Some(class.room().part()),
                window,
            },
        }
    }

    pub fn open(&mut self, route: ClassRoute, today: Date) {
        let hello = self.hello();
        let mode = match route {
            ClassRoute::Guide { staff_key } => {
                // Whoever opens the staff's link again keeps the personal key that it gave them.
                let own = self.access.key.as_deref().unwrap_or("");
                let offered = staff_key.filter(|staff| !own.starts_with(&format!("{staff}-")));
                Mode::Guide(ServerLink::new(Destination::ClassList, offered))
            }
            ClassRoute::Live { room, key, window } => {
                self.window = window;
                let destination = room.map_or(new_room(String::new(), today), Destination::Room);
                let offered = key.filter(|key| Some(key) != self.access.key.as_ref());
                Mode::Live(ServerLink::new(destination, offered))
            }
            ClassRoute::Local { plan, part, window } => {
                self.window = window;
                let record = self.record_mut(plan.is_by_hands).clone();
                let resumed = record
                    .filter(|own| own.plan == plan)
                    .map(LocalClass::from_record);
                // A rehearsal's link to another part starts it again, to be played up to there.
                let resumed =
                    resumed.filter(|own| plan.is_by_hands || part == Some(own.room().part()));
                let mut class = resumed.unwrap_or_else(|| LocalClass::new(plan));
                class.go_to(part.unwrap_or(class.room().part()));
                Mode::Local(class)
            }
        };
        let earlier = std::mem::replace(&mut self.mode, mode);
        // The same greeting keeps its connection, which won't say again what it has said.
        if hello.is_some() && hello == self.hello() {
            self.mode = earlier;
        }
        self.settled_slide = None;
    }

    pub fn set_saved(
        &mut self,
        access: TeacherAccess,
        rehearsal: Option<Rc<ClassRecord>>,
        hands: Option<Rc<ClassRecord>>,
    ) {
        // What the server said to one key does not hold for another.
        if let Mode::Guide(link) | Mode::Live(link) = &mut self.mode
            && link.key(&access) != link.key(&self.access)
        {
            *link = ServerLink::new(link.destination.clone(), None);
        }
        self.access = access;
        for (is_by_hands, record) in [(false, rehearsal), (true, hands)] {
            let is_new = std::mem::replace(self.record_mut(is_by_hands), record.clone()) != record;
            if let Mode::Local(class) = &mut self.mode
                && let Some(record) = record.filter(|own| is_new && own.plan == class.plan())
            {
                *class = LocalClass::from_record(record);
            }
        }
    }

    fn record_mut(&mut self, is_by_hands: bool) -> &mut Option<Rc<ClassRecord>> {
        if is_by_hands {
            &mut self.hands
        } else {
            &mut self.rehearsal
        }
    }

    pub fn is_by_hands(&self) -> bool {
        matches!(&self.mode, Mode::Local(class) if class.plan().is_by_hands)
    }

    pub fn is_projecting(&self) -> bool {
        self.window == ClassWindow::Projector && self.room().is_some()
    }

    pub fn action_for_key(&self, control: Control) -> Option<Action> {
        self.room().map(|_| Action::Control(control))
    }

    pub fn hello(&self) -> Option<Hello> {
        match &self.mode {
            Mode::Guide(link) | Mode::Live(link) => link.hello(&self.access),
            Mode::Local(_) => None,
        }
    }

    pub fn room(&self) -> Option<&Rc<Room>> {
        match &self.mode {
            Mode::Live(link) if link.exchange.final_denial().is_none() => link.room.as_ref(),
            Mode::Local(class) => Some(class.room()),
            Mode::Guide(_) | Mode::Live(_) => None,
        }
    }

    pub fn projector_view(&self) -> Option<ProjectorView> {
        match &self.mode {
            Mode::Local(class) => Some(class.projector_view()),
            _ => self.room().map(|room| room.projector_view()),
        }
    }

    /// A rehearsal has no students to invite.
    pub fn join_route(&self) -> Option<JoinRoute> {
        match &self.mode {
            Mode::Live(link) => link.join_info.clone().map(|own| JoinRoute::Room {
                room: own.room,
                pass: Some(own.pass),
            }),
            Mode::Local(class) if class.plan().is_by_hands => Some(JoinRoute::Hands {
                plan: class.plan(),
                number: None,
            }),
            Mode::Guide(_) | Mode::Local(_) => None,
        }
    }

    /// A class shares the students' link, and never a key.
    pub fn shares(&self) -> Vec<Share> {
        vec![match (self.join_route(), &self.mode) {
            (Some(join), _) => Share::new(
                message!("join-title"),
                message!("share-join-why"),
                join.link(),
            ),
            (None, Mode::Local(_)) => Share::page(self.route().link()),
            (None, _) => Share::page(ClassRoute::GUIDE.link()),
        }]
    }

    /// The teacher's pick stands while the machine still has that address.
    pub fn address_for_phones(&self) -> Option<String> {
        let Mode::Live(link) = &self.mode else {
            return None;
        };
        let addresses = &link.join_info.as_ref()?.addresses;
        let is_picked = |&address: &&String| Some(address) == self.access.address.as_ref();
        let picked = addresses.iter().find(is_picked);
        picked.or(addresses.first()).cloned()
    }

    pub fn update(&mut self, action: Action, appearance: Appearance, today: Date) -> Vec<Effect> {
        let is_tick = matches!(action, Action::Control(Control::Tick) | Action::Settle(_));
        let mut effects = Vec::from_iter(self.apply(action, appearance, today));
        match &mut self.mode {
            Mode::Guide(link) | Mode::Live(link) => {
                effects.extend(link.exchange.send_what_is_new())
            }
            Mode::Local(class) if !is_tick => {
                class.record_time();
                let record = class.record().clone();
                let is_by_hands = record.plan.is_by_hands;
                *self.record_mut(is_by_hands) = Some(record);
            }
            Mode::Local(_) => {}
        }
        effects
    }

    fn apply(&mut self, action: Action, appearance: Appearance, today: Date) -> Option<Effect> {
        match (action, &mut self.mode) {
            (Action::Control(Control::Tick), Mode::Local(class)) => class.tick(),
            (Action::Control(Control::Notes), _) => {
                return Some(self.open_other_window(appearance));
            }
            (Action::Control(control), _) => {
                return self.apply(self.action_for_clicker(control)?, appearance, today);
            }
            (Action::Settle(slide), _) => self.settled_slide = Some(slide),
            (Action::Command(command), Mode::Live(link)) => {
                let slide = link.room.as_ref()?.slide();
                link.exchange.ask(ClientMessage::Command(slide, command));
            }
            (Action::Command(command), Mode::Local(class)) => class.command(command),
            // A tap that a phone would be refused does nothing.
            (Action::Apply(event), Mode::Local(class)) => class.apply(event).ok()?,
            (Action::Ask(request), Mode::Guide(link) | Mode::Live(link)) => {
                link.exchange.ask(request)
            }
            (Action::Hear(event), Mode::Guide(link) | Mode::Live(link)) => {
                return link.hear(event, &mut self.access);
            }
            (Action::StartClass { name }, _) => {
                self.mode = Mode::Live(ServerLink::new(new_room(name, today), None));
                self.window = ClassWindow::Projector;
            }
            (Action::SignOut, _) => {
                self.access = TeacherAccess::default();
                self.mode = Mode::default();
            }
            (Action::PickAddress(address), _) => self.access.address = Some(address),
            (Action::OpenResults, Mode::Local(class)) if class.plan().is_by_hands => {
                let marks = HomeworkRoute::Marks(Some(class.plan().seed));
                return Some(Effect::FollowLink(marks.link().with_appearance(appearance)));
            }
            (Action::OpenResults, _) => {
                return Some(download(results_csv(&self.room()?.results())));
            }
            (Action::Command(_) | Action::Apply(_) | Action::Ask(_) | Action::Hear(_), _) => {}
        }
        None
    }

    fn open_other_window(&self, appearance: Appearance) -> Effect {
        let (window, name) = match self.window {
            ClassWindow::Projector => (ClassWindow::Teacher, "card-trick-teacher"),
            ClassWindow::Teacher => (ClassWindow::Projector, "card-trick-projector"),
        };
        let appearance = Appearance {
            is_presenting: false,
            ..appearance
        };
        let link = self.route_to(window).link().with_appearance(appearance);
        Effect::OpenWindow { link, name }
    }

    /// The clicker stops at the last slide. Its results are one deliberate click further.
    fn action_for_clicker(&self, control: Control) -> Option<Action> {
        let view = self.projector_view()?;
        let may_be_bounce = self.settled_slide != Some(view.slide) && view.awaits_first_action();
        let command = match control {
            Control::Forward if !may_be_bounce => view.forward(),
            Control::Back => view.back(),
            _ => None,
        };
        command.map(Action::Command)
    }
}

fn new_room(name: String, today: Date) -> Destination {
    let date = today.to_string();
    Destination::NewRoom { name, date }
}
