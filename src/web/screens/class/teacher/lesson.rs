//! Both of the teacher's windows are drawn from these properties.

use super::model::Action;
use super::names::Names;
use crate::activity::class::{ProjectorView, TeacherCommand};
use crate::formats::class::JoinInfo;
use std::rc::Rc;
use yew::prelude::*;

#[derive(Clone, PartialEq, Properties)]
pub struct LessonProps {
    pub view: Rc<ProjectorView>,
    pub names: Names,
    /// A rehearsal has no invitation.
    pub invitation: Option<Invitation>,
    /// In a show of hands, this code takes the phones to the part on show.
    pub part_code: Option<usize>,
    pub on_action: Callback<Action>,
}

#[derive(Clone, PartialEq)]
pub struct Invitation {
    /// The QR code leads here.
    pub address: AttrValue,
    pub is_reachable: bool,
    pub live: Option<LiveInvitation>,
}

#[derive(Clone, PartialEq)]
pub struct LiveInvitation {
    pub join_info: JoinInfo,
    /// The teacher has picked this one of the server's addresses.
    pub site: String,
}

impl LiveInvitation {
    /// This address, with the room's code after it, leads to the room.
    pub fn to_type(&self) -> &str {
        self.site.trim_start_matches("http://")
    }
}

impl LessonProps {
    pub fn command(&self, command: TeacherCommand) -> Callback<()> {
        self.on_action.reform(move |()| Action::Command(command))
    }

    pub fn live(&self) -> Option<&LiveInvitation> {
        self.invitation.as_ref()?.live.as_ref()
    }
}
