//! The projector shows one part, with the list of parts above it and the teacher's buttons below.

use super::bars::{tally, votes};
use super::controls::{bar, buttons};
use super::hunts::HuntsView;
use super::lobby::{Invitation, Lobby};
use super::model::Action;
use super::names::Names;
use super::proposals::Proposals;
use super::room_dialog::{EndDialog, RoomDialog};
use crate::activity::class::{LessonPart, ProjectorScene, ProjectorView};
use crate::text::class;
use crate::web::board::NarrationBar;
use crate::web::ui::{Words, say, use_words};
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub view: Rc<ProjectorView>,
    /// A rehearsal has no invitation.
    pub invitation: Option<Invitation>,
    pub shows_notes: bool,
    /// A rehearsal can put a simulated student's phone on show.
    #[prop_or_default]
    pub phone: Option<Html>,
    pub on_action: Callback<Action>,
}

#[derive(Clone, Copy, PartialEq)]
enum Dialog {
    Room,
    End,
}

#[component]
pub fn Projector(props: &Props) -> Html {
    let Props {
        view,
        invitation,
        on_action,
        ..
    } = props;
    let words = use_words();
    let dialog = use_state_eq(|| None);
    let shows_phone = use_state_eq(|| false);
    let open = |wanted: Option<Dialog>| {
        let dialog = dialog.setter();
        Callback::from(move |()| dialog.set(wanted))
    };
    let on_phone = props.phone.as_ref().map(|_| {
        let shows_phone = shows_phone.clone();
        Callback::from(move |()| shows_phone.set(!*shows_phone))
    });
    html! {
        <>
            {bar(words, view, invitation.as_ref(), open(Some(Dialog::Room)), on_phone, on_action)}
            <div class="stage">
                <div class="class-scene">{scene(words, props)}</div>
                if *shows_phone && let Some(phone) = &props.phone {
                    {phone.clone()}
                }
                if props.shows_notes {
                    {notes(words, view.part)}
                }
            </div>
            <div class="dock">
                // The narration's counts change too often to be read out.
                <NarrationBar sentences={class::on_projector(view)} outcome={None} is_playing={!view.is_revealed()}>
                    {buttons(words, view, open(Some(Dialog::End)), on_action)}
                </NarrationBar>
            </div>
            if *dialog == Some(Dialog::Room) {
                <RoomDialog
                    {view} invitation={invitation.clone()} {on_action}
                    on_end={open(Some(Dialog::End))} on_close={open(None)}
                />
            } else if *dialog == Some(Dialog::End) {
                <EndDialog {on_action} on_close={open(None)} />
            }
        </>
    }
}

fn scene(words: Words, props: &Props) -> Html {
    let Props {
        view,
        invitation,
        on_action,
        ..
    } = props;
    let names = Names {
        words,
        view: view.clone(),
        are_simulated: invitation.is_none(),
    };
    // A new key keeps one deck's beads from travelling to another's places.
    let key = view.round.0;
    match &view.scene {
        ProjectorScene::Lobby => {
            html!(<Lobby {names} invitation={invitation.clone()} {on_action} />)
        }
        ProjectorScene::Votes { counts, is_shown } => votes(words, counts, *is_shown),
        ProjectorScene::Hunts(hunts) => html!(<HuntsView {key} hunts={hunts.clone()} {names} />),
        ProjectorScene::Proposals {
            swap_round,
            leading,
            ..
        } => html! {
            <Proposals
                {key} round={view.round} swap_round={swap_round.clone()} leading={leading.clone()}
                on_command={on_action.reform(Action::Command)}
            />
        },
        ProjectorScene::Tally {
            question_seed,
            counts,
            is_shown,
            ..
        } => tally(words, *question_seed, counts, *is_shown),
    }
}

fn notes(words: Words, part: LessonPart) -> Html {
    html! {
        <aside class="panel class-notes" aria-label={say!(words, "class-notes")}>
            <h3>{say!(words, "class-notes-time", minutes = part.minutes())}</h3>
            <ul>
                for point in class::talking_points(part) {
                    <li>{words.say(point)}</li>
                }
            </ul>
        </aside>
    }
}
