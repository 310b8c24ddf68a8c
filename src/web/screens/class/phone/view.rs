//! The phone asks for the code if the link has none, then for a name, and then shows each task.

use super::form::JoinForm;
use super::model::{Action, JoinScreen, Seating};
use super::task::PhoneTask;
use crate::activity::class::{LONGEST_NAME, RoomRefusal};
use crate::formats::class::{Denial, JoinRoute, JoinState, RoomCode};
use crate::formats::link::Route;
use crate::text::{Message, message};
use crate::web::screens::class::trouble::{trouble, waiting};
use crate::web::ui::{Icon, Words, say, use_words};
use std::rc::Rc;
use yew::prelude::*;

/// The server tidies a name before it counts. This limit only keeps a pasted essay from being sent.
const LONGEST_TYPED_NAME: usize = 5 * LONGEST_NAME;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub screen: Rc<JoinScreen>,
    pub on_action: Callback<Action>,
}

#[component]
pub fn JoinView(Props { screen, on_action }: &Props) -> Html {
    let words = use_words();
    let another_code = html! {
        <a class="button" href={JoinRoute::default().href()}>{say!(words, "join-another")}</a>
    };
    let content = match (screen.room(), &screen.seating) {
        (None, _) => html! {
            <>
                {code_form(on_action)}
                if let Some(room) = screen.last_room() {
                    {way_back(words, room)}
                }
            </>
        },
        (Some(room), Some(seating)) if screen.exchange.final_denial().is_none() => html! {
            <>
                {in_room(room, seating, on_action)}
                {trouble(&screen.exchange)}
            </>
        },
        _ => waiting(words, &screen.exchange, another_code),
    };
    html!(<main class="screen phone">{content}</main>)
}

fn code_form(on_action: &Callback<Action>) -> Html {
    let on_action = on_action.clone();
    let on_submit = move |typed: String| {
        let room = RoomCode::parse(&typed).ok_or_else(|| message!("join-not-a-code"))?;
        on_action.emit(Action::Enter(room));
        Ok(())
    };
    html!(<JoinForm key="code" heading={message!("join-title")} label={message!("join-code")} {on_submit} />)
}

fn way_back(words: Words, room: &RoomCode) -> Html {
    let route = JoinRoute {
        room: Some(room.clone()),
        pass: None,
    };
    html! {
        <a class="button way-back" href={route.href()}>
            {Icon::Undo.view()}{say!(words, "join-room", room = room.to_string())}
        </a>
    }
}

fn in_room(room: &RoomCode, seating: &Seating, on_action: &Callback<Action>) -> Html {
    let join_state = match seating {
        Seating::Outside(join_state) => *join_state,
        Seating::Seated(view) => {
            return html!(<PhoneTask view={view.clone()} on_act={on_action.reform(Action::Act)} />);
        }
    };
    let on_action = on_action.clone();
    let on_submit = move |name: String| {
        if name.chars().count() > LONGEST_TYPED_NAME {
            return Err(Message::from(Denial::ByRoom(RoomRefusal::NameTooLong)));
        }
        on_action.emit(Action::Join(name));
        Ok(())
    };
    let heading = match join_state {
        JoinState::Open => message!("join-room", room = room.to_string()),
        JoinState::AfterRemoval => message!("class-removed"),
    };
    html!(<JoinForm key="name" {heading} label={message!("join-name")} {on_submit} />)
}
