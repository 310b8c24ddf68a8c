//! A student joins with a code and a name. One whose name is there already can ask for that seat.

use super::model::{Action, JoinScreen, Seating};
use crate::activity::class::{Identity, JoinState, RoomRefusal, tidied_name};
use crate::formats::class::{Denial, JoinRoute, RoomCode};
use crate::formats::link::Route;
use crate::text::{Message, message};
use crate::web::screens::class::OneFieldForm;
use crate::web::screens::class::trouble::trouble;
use crate::web::ui::{Button, Icon, Words, say};
use yew::prelude::*;

pub fn code_form(words: Words, last_room: Option<&RoomCode>, on_action: &Callback<Action>) -> Html {
    let on_action = on_action.clone();
    let on_submit = move |typed: String| {
        let room = RoomCode::parse(&typed).ok_or_else(|| message!("join-not-a-code"))?;
        on_action.emit(Action::Enter(room));
        Ok(())
    };
    html! {
        <div key="code" class="class-message is-high">
            <h2>{say!(words, "join-title")}</h2>
            <OneFieldForm label={message!("join-code")} button={message!("join")} {on_submit} />
            if let Some(room) = last_room {
                <a class="button" href={JoinRoute::by_code(room.clone()).href()}>
                    {Icon::Undo.view()}{say!(words, "join-room", room = room.to_string())}
                </a>
            }
        </div>
    }
}

pub fn name_form(
    words: Words,
    screen: &JoinScreen,
    room: &RoomCode,
    on_action: &Callback<Action>,
) -> Html {
    let name = &screen.typed_name;
    let heading = match screen.seating {
        Some(Seating::Outside(JoinState::AwaitingTeacher)) => say!(words, "join-awaiting"),
        Some(Seating::Outside(JoinState::MovedAway)) => say!(words, "join-moved"),
        Some(Seating::Outside(JoinState::Removed)) => say!(words, "class-removed"),
        Some(Seating::TurnedDown) => say!(words, "join-turned-down"),
        _ => say!(words, "join-room", room = room.to_string()),
    };
    let join_as = |identity| {
        let name = name.clone();
        on_action.reform(move |()| Action::Join(name.clone(), identity))
    };
    let on_submit = {
        let on_action = on_action.clone();
        move |typed: String| {
            let name = tidied_name(&typed).map_err(|cause| Message::from(Denial::ByRoom(cause)))?;
            on_action.emit(Action::Join(name, Identity::NotAsked));
            Ok(())
        }
    };
    let is_name_taken = screen.exchange.denial() == Some(Denial::ByRoom(RoomRefusal::NameTaken));
    html! {
        <>
            <div key="name" class="class-message is-high">
                <h2 aria-live="polite">{heading}</h2>
                <OneFieldForm label={message!("join-name")} button={message!("join")} {on_submit} />
                if is_name_taken {
                    <p role="alert">{say!(words, "join-name-taken", name)}</p>
                    <Button label={say!(words, "join-same-person")} on_press={join_as(Identity::SamePerson)} />
                    <Button label={say!(words, "join-another-person")} on_press={join_as(Identity::AnotherPerson)} />
                }
            </div>
            if !is_name_taken {
                {trouble(&screen.exchange)}
            }
        </>
    }
}
