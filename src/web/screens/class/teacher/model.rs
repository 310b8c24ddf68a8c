//! The teacher's commands go to a room on the server, or to a rehearsal in the page.

use crate::activity::Control;
use crate::activity::class::{ProjectorView, Rehearsal, StudentAction, TeacherCommand};
use crate::formats::class::{
    ClassRoute, ClientMessage, Hello, JoinInfo, JoinRoute, RoomCode, ServerMessage, TeacherAccess,
    results_csv,
};
use crate::formats::link::Route;
use crate::text::message;
use crate::web::screens::class::exchange::{ConnectionEvent, Exchange};
use crate::web::screens::{Effect, Share};
use std::rc::Rc;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ClassScreen {
    pub mode: Mode,
    pub access: TeacherAccess,
    pub shows_notes: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Mode {
    #[default]
    Guide,
    Live(Live),
    Rehearsal(Rc<Rehearsal>),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Live {
    /// A new room has no code until the server has opened it.
    pub room: Option<RoomCode>,
    /// The key from the link replaces the stored one only once the server has taken it.
    pub offered_key: Option<String>,
    pub exchange: Exchange,
    pub join_info: Option<JoinInfo>,
    pub view: Option<Rc<ProjectorView>>,
}

#[derive(Clone)]
pub enum Action {
    Control(Control),
    Command(TeacherCommand),
    PickAddress(String),
    AskForResults,
    End,
    Hear(ConnectionEvent),
    /// The act is that of the simulated student whose phone is on show.
    Act(StudentAction),
}

impl ClassScreen {
    pub fn route(&self) -> ClassRoute {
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

    pub fn open(&mut self, route: ClassRoute) {
        let is_on_show = match &route {
            ClassRoute::Live { room: None, .. } => false,
            // The room's connection goes on, and won't say again what it has said.
            ClassRoute::Live { room, key } if *key == self.access.key => {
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

    pub fn action_for_key(&self, control: Control) -> Option<Action> {
        (self.mode != Mode::Guide).then_some(Action::Control(control))
    }

    /// A live room shares the students' link, and never the teacher's own.
    pub fn shares(&self) -> Vec<Share> {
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
        let why = message!("share-join-why");
        vec![Share::new(message!("join-title"), why, join.link())]
    }

    pub fn key<'a>(&'a self, live: &'a Live) -> Option<&'a String> {
        live.offered_key.as_ref().or(self.access.key.as_ref())
    }

    /// The screen wants a connection for as long as it has a greeting.
    pub fn hello(&self) -> Option<Hello> {
        match &self.mode {
            Mode::Live(live) if live.exchange.final_denial().is_none() => Some(Hello::Teacher {
                room: live.room.clone(),
                key: self.key(live)?.clone(),
            }),
            _ => None,
        }
    }

    pub fn projector_view(&self) -> Option<Rc<ProjectorView>> {
        match &self.mode {
            Mode::Guide => None,
            Mode::Live(live) if live.exchange.final_denial().is_some() => None,
            Mode::Live(live) => live.view.clone(),
            Mode::Rehearsal(rehearsal) => Some(rehearsal.room().projector_view(|_| true).into()),
        }
    }

    /// The teacher's pick stands while the machine still has that address.
    pub fn address_for_phones(&self) -> Option<String> {
        let Mode::Live(live) = &self.mode else {
            return None;
        };
        let addresses = &live.join_info.as_ref()?.addresses;
        let is_picked = |&address: &&String| Some(address) == self.access.address.as_ref();
        let picked = addresses.iter().find(is_picked);
        picked.or(addresses.first()).cloned()
    }

    pub fn update(&mut self, action: Action) -> Vec<Effect> {
        let mut effects = Vec::new();
        match (action, &mut self.mode) {
            (Action::Control(Control::Notes), _) => self.shows_notes = !self.shows_notes,
            (Action::Control(Control::Tick), Mode::Rehearsal(rehearsal)) => {
                Rc::make_mut(rehearsal).tick()
            }
            (Action::Control(control), _) => {
                if let Some(action) = self.action_for_clicker(control) {
                    effects = self.update(action);
                }
            }
            (Action::PickAddress(address), _) => self.access.address = Some(address),
            (Action::Hear(event), _) => effects.extend(self.hear(event)),

            (Action::Command(command), Mode::Live(live)) => {
                live.exchange.ask(ClientMessage::Command(command))
            }
            (Action::AskForResults, Mode::Live(live)) => live.exchange.ask(ClientMessage::Results),
            (Action::End, Mode::Live(live)) => live.exchange.ask(ClientMessage::End),

            (Action::Command(command), Mode::Rehearsal(rehearsal)) => {
                Rc::make_mut(rehearsal).run_command(command)
            }
            (Action::AskForResults, Mode::Rehearsal(rehearsal)) => {
                effects.push(download(results_csv(&rehearsal.room().results())));
            }
            (Action::End, Mode::Rehearsal(_)) => self.mode = Mode::Guide,
            (Action::Act(act), Mode::Rehearsal(rehearsal)) => {
                if let Some(id) = rehearsal.first_student() {
                    // A tap that a phone would be refused does nothing.
                    let _ = Rc::make_mut(rehearsal).act(id, act);
                }
            }
            (_, Mode::Guide) | (Action::Act(_), Mode::Live(_)) => {}
        }
        if let Mode::Live(live) = &mut self.mode {
            effects.extend(live.exchange.send_what_is_new());
        }
        effects
    }

    fn action_for_clicker(&self, control: Control) -> Option<Action> {
        let view = self.projector_view()?;
        let is_live = matches!(self.mode, Mode::Live(_));
        match control {
            // A clicker that bounces would end the hunt for good.
            Control::Forward if is_live && view.awaits_first_flip() => None,
            Control::Forward => Some(
                view.forward()
                    .map_or(Action::AskForResults, Action::Command),
            ),
            Control::Back => view.back().map(Action::Command),
            _ => None,
        }
    }

    fn hear(&mut self, event: ConnectionEvent) -> Option<Effect> {
        let Mode::Live(live) = &mut self.mode else {
            return None;
        };
        match live.exchange.take_in(event) {
            Some(ServerMessage::JoinInfo(join_info)) => {
                self.access.key = live.offered_key.take().or(self.access.key.take());
                self.access.last_room = Some(join_info.room.clone());
                live.room = Some(join_info.room.clone());
                live.join_info = Some(join_info);
            }
            Some(ServerMessage::Projector(view)) => {
                if live
                    .view
                    .as_ref()
                    .is_some_and(|earlier| earlier.round != view.round)
                {
                    live.exchange.move_on();
                }
                live.view = Some(view.into());
            }
            Some(ServerMessage::Results(csv)) => return Some(download(csv)),
            _ => {}
        }
        if live.exchange.final_denial().is_some() && self.access.last_room == live.room {
            self.access.last_room = None;
        }
        None
    }
}

fn download(results: String) -> Effect {
    Effect::Download {
        name: "card-trick-class.csv",
        text: results,
    }
}
