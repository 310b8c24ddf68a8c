//! These are the teacher's controls. A clicker does what the primary button says.

use super::lobby::Invitation;
use super::model::Action;
use crate::activity::Control;
use crate::activity::class::{LessonPart, ProjectorScene, ProjectorView, TeacherCommand};
use crate::text::class::title;
use crate::text::{Message, message};
use crate::web::screens::{NextStep, next_step_buttons};
use crate::web::ui::{Button, Icon, Words, say};
use yew::prelude::*;

pub fn bar(
    words: Words,
    view: &ProjectorView,
    invitation: Option<&Invitation>,
    on_room: Callback<()>,
    on_phone: Option<Callback<()>>,
    on_action: &Callback<Action>,
) -> Html {
    let offline = view
        .students
        .iter()
        .filter(|student| !student.is_connected)
        .count();
    html! {
        <div class="class-bar">
            <h2 class="visually-hidden">{words.say(title(view.part))}</h2>
            <nav aria-label={say!(words, "class-parts")}>
                for part in LessonPart::ALL {
                    <button
                        type="button" aria-current={(part == view.part).then_some("step")}
                        onclick={on_action.reform(move |_| Action::Command(TeacherCommand::Show(part)))}
                    >
                        {words.say(title(part))}
                    </button>
                }
            </nav>
            <p>
                if let Some(invitation) = invitation {
                    if view.is_locked {
                        {say!(words, "class-locked")}
                    } else if view.part != LessonPart::Lobby {
                        <span translate="no">{invitation.to_type()}{invitation.join_info.room.to_string()}</span>
                    }
                } else {
                    {say!(words, "class-rehearsal")}
                }
                if offline > 0 {
                    <b role="status">{Icon::Warning.view()}{say!(words, "class-offline", offline)}</b>
                }
            </p>
            if let Some(on_press) = on_phone {
                <Button label={say!(words, "class-phone")} {on_press} />
            }
            <Button
                label={say!(words, "class-notes-key")}
                on_press={on_action.reform(|()| Action::Control(Control::Notes))}
            />
            <Button label={say!(words, "class-room")} on_press={on_room} />
        </div>
    }
}

pub fn buttons(
    words: Words,
    view: &ProjectorView,
    on_end: Callback<()>,
    on_action: &Callback<Action>,
) -> Html {
    let on = |command: TeacherCommand| on_action.reform(move |()| Action::Command(command));
    let repeat = match view.part {
        LessonPart::Predict => say!(words, "class-vote-again"),
        LessonPart::Ticket => say!(words, "practice-again"),
        _ => say!(words, "class-new-deck"),
    };
    let has_made_swap = matches!(&view.scene, ProjectorScene::Proposals { swap_round, .. } if swap_round.made.is_some());
    html! {
        <>
            <Button
                label={say!(words, "step-back")} icon={Icon::Back} icon_only=true
                disabled={view.back().is_none()} on_press={on_action.reform(|()| Action::Control(Control::Back))}
            />
            if has_made_swap {
                <Button label={say!(words, "undo")} icon={Icon::Undo} on_press={on(TeacherCommand::Swap(view.round, None))} />
            } else if view.forward().is_none() {
                <Button label={say!(words, "class-end-ask")} on_press={on_end} />
            } else if view.part != LessonPart::Lobby {
                <Button label={repeat} on_press={on(TeacherCommand::Repeat(view.round))} />
            }
            {next_step_buttons(words, [main_step(view)], on_action, &Callback::noop())}
        </>
    }
}

pub fn main_step(view: &ProjectorView) -> NextStep<Action> {
    let step = match (view.is_revealed(), view.part.next()) {
        (false, _) => NextStep::act(
            reveal_label(view.part),
            Action::Command(TeacherCommand::Reveal(view.round)),
        ),
        (true, Some(next)) => NextStep::act(
            message!("class-next", part = title(next)),
            Action::Control(Control::Forward),
        ),
        (true, None) => NextStep::act(message!("class-save"), Action::AskForResults),
    };
    step.main()
}

fn reveal_label(part: LessonPart) -> Message {
    match part {
        LessonPart::Predict => message!("class-show-votes"),
        LessonPart::Swap => message!("class-best-swap"),
        LessonPart::Ticket => message!("class-show-tally"),
        _ => message!("class-end-hunt"),
    }
}
