//! A thin bar under the slide says where the class is and how to join it. Its few buttons let one
//! window run the whole lesson.

use crate::activity::Control;
use crate::activity::class::{LessonPart, TeacherCommand};
use crate::formats::class::ClassRoute;
use crate::formats::link::Route;
use crate::text::class::title;
use crate::web::browser::document;
use crate::web::screens::class::teacher::lesson::LessonProps;
use crate::web::screens::class::teacher::model::Action;
use crate::web::screens::class::teacher::steps::step_buttons;
use crate::web::ui::{Button, Icon, Words, say};
use yew::prelude::*;

pub fn controls(words: Words, lesson: &LessonProps) -> Html {
    let view = &lesson.view;
    let leave = say!(words, "class-leave");
    html! {
        <div class="class-bar">
            <p>
                <b aria-current="step">{words.say(title(view.part))}</b>
                if view.is_locked {
                    <span>{say!(words, "class-locked")}</span>
                } else if let Some(live) = lesson.live().filter(|_| view.part != LessonPart::Lobby) {
                    <span translate="no">{live.to_type()}{live.join_info.room.to_string()}</span>
                } else if lesson.invitation.is_none() {
                    <span>{say!(words, "class-rehearsal")}</span>
                }
            </p>
            <a class="button button-icon" href={ClassRoute::GUIDE.href()} aria-label={&leave} title={&leave}>
                {Icon::Close.view()}
            </a>
            <Button
                label={say!(words, "class-full-screen")} icon={Icon::Present} icon_only=true
                on_press={|()| document::enter_full_screen()}
            />
            if lesson.invitation.is_some() {
                <Button
                    label={say!(words, "class-invite")} icon={Icon::QrCode} icon_only=true
                    on_press={lesson.command(TeacherCommand::ShowInvitation(!view.shows_invitation))}
                />
            }
            <Button
                label={say!(words, "class-teachers-view")}
                on_press={lesson.on_action.reform(|()| Action::Control(Control::Notes))}
            />
            {step_buttons(words, lesson)}
        </div>
    }
}
