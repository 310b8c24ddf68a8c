//! Which room the teacher has, and what becomes of their commands.

use crate::activity::Control;
use crate::activity::class::{ProjectorView, Rehearsal, StudentAction, TeacherCommand};
use crate::formats::class::{ClientMessage, Hello, JoinInfo, RoomCode, ServerMessage, results_csv};
use crate::formats::stored::TeachersDesk;
use crate::web::screens::class::line::{Line, LineEvent};
use std::rc::Rc;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ClassScreen {
    pub mode: Mode,
    pub desk: TeachersDesk,
    pub shows_notes: bool,
    /// Results that have come, and are yet to be saved.
    pub download: Option<String>,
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
    /// `None` until the server has opened one.
    pub room: Option<RoomCode>,
    /// From the link. It replaces the stored one only once the server has taken it.
    pub offered_key: Option<String>,
    pub line: Line,
    pub join_info: Option<JoinInfo>,
    pub view: Option<Rc<ProjectorView>>,
}

pub enum Action {
    Control(Control),
    Command(TeacherCommand),
    PickAddress(String),
    AskForResults,
    NoteResultsSaved,
    End,
    Line(LineEvent),
    /// For the simulated student whose phone is on show.
    Act(StudentAction),
}

impl ClassScreen {
    pub fn hello(&self) -> Option<Hello> {
        let Mode::Live(live) = &self.mode else {
            return None;
        };
        Some(Hello::Teacher {
            room: live.room.clone(),
            key: live
                .offered_key
                .as_ref()
                .or(self.desk.key.as_ref())?
                .clone(),
        })
    }

    pub fn projector_view(&self) -> Option<Rc<ProjectorView>> {
        match &self.mode {
            Mode::Guide => None,
            Mode::Live(live) if live.line.farewell().is_some() => None,
            Mode::Live(live) => live.view.clone(),
            Mode::Rehearsal(rehearsal) => Some(rehearsal.room().projector_view(|_| true).into()),
        }
    }

    /// The one that the teacher picked, while the machine still has it.
    pub fn address_for_phones<'a>(&self, join_info: &'a JoinInfo) -> &'a str {
        let is_picked = |&address: &&String| Some(address) == self.desk.address.as_ref();
        join_info
            .addresses
            .iter()
            .find(is_picked)
            .unwrap_or(&join_info.addresses[0])
    }

    pub fn update(&mut self, action: Action) {
        match (action, &mut self.mode) {
            (Action::Control(Control::Notes), _) => self.shows_notes = !self.shows_notes,
            (Action::Control(Control::Tick), Mode::Rehearsal(rehearsal)) => {
                Rc::make_mut(rehearsal).tick()
            }
            (Action::Control(control), _) => self.press(control),
            (Action::PickAddress(address), _) => self.desk.address = Some(address),
            (Action::NoteResultsSaved, _) => self.download = None,
            (Action::Line(event), _) => self.hear(event),

            (Action::Command(command), Mode::Live(live)) => {
                live.line.send(ClientMessage::Command(command))
            }
            (Action::AskForResults, Mode::Live(live)) => live.line.send(ClientMessage::Results),
            (Action::End, Mode::Live(live)) => live.line.send(ClientMessage::End),

            (Action::Command(command), Mode::Rehearsal(rehearsal)) => {
                Rc::make_mut(rehearsal).run_command(command)
            }
            (Action::AskForResults, Mode::Rehearsal(rehearsal)) => {
                self.download = Some(results_csv(&rehearsal.room().results()));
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
    }

    fn press(&mut self, control: Control) {
        let Some(view) = self.projector_view() else {
            return;
        };
        let is_live = matches!(self.mode, Mode::Live(_));
        let action = match control {
            // A clicker that bounces would end the hunt for good.
            Control::Forward if is_live && view.awaits_first_flip() => None,
            Control::Forward => Some(
                view.forward()
                    .map_or(Action::AskForResults, Action::Command),
            ),
            Control::Back => view.back().map(Action::Command),
            _ => None,
        };
        if let Some(action) = action {
            self.update(action);
        }
    }

    fn hear(&mut self, event: LineEvent) {
        let Mode::Live(live) = &mut self.mode else {
            return;
        };
        match live.line.take_in(event) {
            Some(ServerMessage::JoinInfo(join_info)) => {
                self.desk.key = live.offered_key.take().or(self.desk.key.take());
                self.desk.last_room = Some(join_info.room.clone());
                live.room = Some(join_info.room.clone());
                live.join_info = Some(join_info);
            }
            Some(ServerMessage::Projector(view)) => {
                if live
                    .view
                    .as_ref()
                    .is_some_and(|earlier| earlier.round != view.round)
                {
                    live.line.move_on();
                }
                live.view = Some(view.into());
            }
            Some(ServerMessage::Results(csv)) => self.download = Some(csv),
            _ => {}
        }
        if live.line.farewell().is_some() && self.desk.last_room == live.room {
            self.desk.last_room = None;
        }
    }
}
