//! In a live class, a phone has its seat and whatever the server last told it. In a show of hands,
//! it has a room of its own, which the codes on the projector keep in step.

use crate::activity::class::{
    ClassRecord, Identity, JoinState, LessonPart, LocalClass, PhoneView, RoomEvent, RoomRefusal,
    StudentAction, TeacherCommand,
};
use crate::formats::class::{ClientMessage, Hello, JoinRoute, RoomCode, ServerMessage};
use crate::formats::homework::HomeworkRoute;
use crate::formats::link::Route;
use crate::web::screens::Effect;
use crate::web::screens::class::exchange::{ConnectionEvent, Exchange};
use std::rc::Rc;

const MOST_SEATS: usize = 10;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct JoinScreen {
    pub route: JoinRoute,
    /// The device has a secret for each room that it has been to.
    pub seats: Vec<(RoomCode, String)>,
    pub exchange: Exchange,
    pub seating: Option<Seating>,
    /// The phone has last asked to join under this name.
    pub typed_name: String,
    pub is_teacher_away: bool,
    pub hands: Option<HandsPhone>,
    /// The device keeps its latest show of hands.
    pub record: Option<Rc<ClassRecord>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Seating {
    Outside(JoinState),
    /// The teacher has not given this phone the seat that it asked for.
    TurnedDown,
    Seated(PhoneView),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HandsPhone {
    pub class: LocalClass,
    pub refusal: Option<RoomRefusal>,
}

pub enum Action {
    Enter(RoomCode),
    /// The secret is ignored if this room has a seat already.
    OfferSeat(String),
    Join(String, Identity),
    Act(StudentAction),
    Hear(ConnectionEvent),
    PickNumber(Option<usize>),
    /// A part's code stands for these commands.
    GoOn(Vec<TeacherCommand>),
}

impl JoinScreen {
    pub fn open(&mut self, route: JoinRoute) {
        // The same link keeps its connection, which won't say again what it has said.
        if route != self.route {
            *self = Self {
                route,
                seats: std::mem::take(&mut self.seats),
                record: self.record.take(),
                ..Self::default()
            };
            self.follow_record();
        }
    }

    pub fn set_saved(&mut self, seats: Vec<(RoomCode, String)>, record: Option<Rc<ClassRecord>>) {
        self.seats = seats;
        self.record = record;
        self.follow_record();
    }

    fn follow_record(&mut self) {
        let JoinRoute::Hands { plan, .. } = self.route else {
            return;
        };
        let class = match (self.record.clone(), self.hands.take()) {
            (Some(record), _) if record.plan == plan => LocalClass::from_record(record),
            (_, Some(hands)) => hands.class,
            _ => LocalClass::new(plan),
        };
        self.hands = Some(HandsPhone {
            class,
            refusal: None,
        });
    }

    pub fn update(&mut self, action: Action) -> Vec<Effect> {
        match action {
            Action::Enter(room) => self.route = JoinRoute::by_code(room),
            Action::OfferSeat(seat) => self.take_seat(seat),
            Action::Join(name, identity) => {
                self.typed_name.clone_from(&name);
                self.exchange.ask(ClientMessage::Join(name, identity));
            }
            Action::Act(action) => self.act(action),
            Action::Hear(event) => self.hear(event),
            Action::PickNumber(picked) => {
                if let JoinRoute::Hands { number, .. } = &mut self.route {
                    *number = picked;
                }
            }
            Action::GoOn(commands) => return Vec::from_iter(self.go_on(&commands)),
        }
        Vec::from_iter(self.exchange.send_what_is_new())
    }

    pub fn room(&self) -> Option<&RoomCode> {
        match &self.route {
            JoinRoute::Room { room, .. } => Some(room),
            JoinRoute::NoRoom | JoinRoute::Hands { .. } => None,
        }
    }

    pub fn last_room(&self) -> Option<&RoomCode> {
        self.seats.last().map(|(room, _)| room)
    }

    pub fn is_in_class(&self) -> bool {
        self.hands.is_some() || (self.seating.is_some() && self.exchange.final_denial().is_none())
    }

    pub fn needs_seat(&self) -> bool {
        self.room().is_some() && self.seat().is_none()
    }

    pub fn phone_view(&self) -> Option<PhoneView> {
        match (&self.route, &self.seating) {
            (JoinRoute::Hands { number, .. }, _) => {
                self.hands.as_ref()?.class.room().phone_view((*number)? - 1)
            }
            (_, Some(Seating::Seated(view))) => Some(view.clone()),
            _ => None,
        }
    }

    /// The phone wants a connection for as long as it has a greeting.
    pub fn hello(&self) -> Option<Hello> {
        match &self.route {
            JoinRoute::Room { room, pass } if self.exchange.final_denial().is_none() => {
                Some(Hello::Student {
                    room: room.clone(),
                    pass: pass.clone(),
                    seat: self.seat()?.clone(),
                })
            }
            _ => None,
        }
    }

    fn seat(&self) -> Option<&String> {
        let room = self.room()?;
        let (_, seat) = self.seats.iter().find(|(known, _)| known == room)?;
        Some(seat)
    }

    fn take_seat(&mut self, seat: String) {
        if self.seat().is_none()
            && let Some(room) = self.room()
        {
            self.seats.push((room.clone(), seat));
        }
        if self.seats.len() > MOST_SEATS {
            self.seats.remove(0);
        }
    }

    fn act(&mut self, action: StudentAction) {
        let Some(view) = self.phone_view() else {
            return;
        };
        match &mut self.hands {
            Some(hands) => {
                hands.refusal = hands
                    .class
                    .apply(RoomEvent::Act(view.student, view.round, action))
                    .err();
                self.record = Some(hands.class.record().clone());
            }
            None => self.exchange.ask(ClientMessage::Act(view.round, action)),
        }
    }

    /// With no server, the exit ticket is done and handed in as homework is.
    fn go_on(&mut self, commands: &[TeacherCommand]) -> Option<Effect> {
        let hands = self.hands.as_mut()?;
        if commands == [TeacherCommand::Show(LessonPart::Ticket)] {
            let ticket = HomeworkRoute::Questions(hands.class.plan().seed);
            return Some(Effect::FollowLink(ticket.link()));
        }
        commands
            .iter()
            .for_each(|&command| hands.class.command(command));
        hands.refusal = None;
        self.record = Some(hands.class.record().clone());
        None
    }

    fn hear(&mut self, event: ConnectionEvent) {
        let seating = match (self.exchange.take_in(event), &self.seating) {
            (Some(ServerMessage::TeacherAway(is_away)), _) => {
                return self.is_teacher_away = is_away;
            }
            (Some(ServerMessage::Phone(view)), _) => Seating::Seated(view),
            (
                Some(ServerMessage::JoinState(JoinState::Open)),
                Some(Seating::Outside(JoinState::AwaitingTeacher) | Seating::TurnedDown),
            ) => Seating::TurnedDown,
            (Some(ServerMessage::JoinState(join_state)), _) => Seating::Outside(join_state),
            _ => return,
        };
        if self.seating.as_ref() != Some(&seating) {
            self.exchange.move_on();
            self.seating = Some(seating);
        }
    }
}
