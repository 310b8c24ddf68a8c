//! These dialogs list the students and the other rooms, and end the class.

use super::lobby::Invitation;
use super::model::Action;
use crate::activity::class::{ProjectorView, TeacherCommand};
use crate::formats::class::ClassRoute;
use crate::formats::link::Route;
use crate::web::ui::{Button, Dialog, Icon, Switch, say, use_words};
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct RoomProps {
    pub view: Rc<ProjectorView>,
    pub invitation: Option<Invitation>,
    pub on_action: Callback<Action>,
    pub on_end: Callback<()>,
    pub on_close: Callback<()>,
}

#[component]
pub fn RoomDialog(
    RoomProps {
        view,
        invitation,
        on_action,
        on_end,
        on_close,
    }: &RoomProps,
) -> Html {
    let words = use_words();
    let on_command = on_action.reform(Action::Command);
    html! {
        <Dialog title={say!(words, "class-room")} {on_close}>
            <div class="button-row room-switches">
                <Switch
                    label={say!(words, "class-hide-names")} is_on={view.hides_names}
                    on_change={on_command.reform(TeacherCommand::HideNames)}
                />
                <Switch
                    label={say!(words, "class-lock")} is_on={view.is_locked}
                    on_change={on_command.reform(TeacherCommand::Lock)}
                />
            </div>
            <ul class="roster">
                for student in &view.students {
                    <li key={student.id}>
                        <bdi translate="no">{&student.name}</bdi>
                        if !student.is_connected {
                            <small>{say!(words, "class-is-offline")}</small>
                        }
                        <Button
                            label={say!(words, "class-remove", name = &student.name)} icon={Icon::Close} icon_only=true
                            on_press={let id = student.id; on_command.reform(move |()| TeacherCommand::Remove(id))}
                        />
                    </li>
                }
            </ul>
            if let Some(invitation) = invitation {
                <div class="button-row">
                    for room in &invitation.join_info.other_rooms {
                        <a class="button" href={ClassRoute::room(Some(room.clone())).href()}>
                            {say!(words, "join-room", room = room.to_string())}
                        </a>
                    }
                    <a class="button" href={ClassRoute::room(None).href()}>{say!(words, "class-new-room")}</a>
                </div>
            }
            <div class="button-row">
                <Button
                    label={say!(words, "class-save")} icon={Icon::Save}
                    on_press={on_action.reform(|()| Action::AskForResults)}
                />
                <Button label={say!(words, "class-end-ask")} on_press={on_end} />
            </div>
        </Dialog>
    }
}

#[derive(PartialEq, Properties)]
pub struct EndProps {
    pub on_action: Callback<Action>,
    pub on_close: Callback<()>,
}

#[component]
pub fn EndDialog(
    EndProps {
        on_action,
        on_close,
    }: &EndProps,
) -> Html {
    let words = use_words();
    html! {
        <Dialog title={say!(words, "class-end-ask")} {on_close}>
            <p>{say!(words, "class-end-why")}</p>
            <div class="button-row">
                <Button
                    label={say!(words, "class-save")} icon={Icon::Save} primary=true
                    on_press={on_action.reform(|()| Action::AskForResults)}
                />
                <Button label={say!(words, "class-end")} on_press={on_action.reform(|()| Action::End)} />
            </div>
        </Dialog>
    }
}
